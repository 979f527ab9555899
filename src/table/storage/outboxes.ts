// This tab's outbox, and those that it has read of other tabs.
import type { Recovery } from './load-recovery.ts';
import type { openLocal } from './local.ts';
import { isTypedOver, type OutboxEntry } from './outbox.ts';

export function openOutboxes(local: ReturnType<typeof openLocal>, tab: string, now: () => number) {
  let own: OutboxEntry[] = [];
  let others: ReturnType<typeof local.readOutboxes> = [];
  let last = { number: 0, at: 0 };

  const all = () => [...others.flatMap(({ entries }) => entries), ...own].sort((a, b) => a.at - b.at);

  return {
    all,
    hasOwn: () => own.length > 0,

    /** The tab, number and time of a new entry. */
    next() {
      last = { number: last.number + 1, at: Math.max(now(), last.at + 1, (all().at(-1)?.at ?? 0) + 1) };
      return { tab, ...last };
    },

    add(entries: OutboxEntry[]) {
      own = [...own.slice(0, isTypedOver(own.at(-1), entries[0]) ? -1 : undefined), ...entries];
      local.writeOutbox(tab, own);
    },

    /**
     * Reads the other tabs' outboxes again. It returns the ids of the campaigns that had entries there before, because
     * those entries may since have been stored, and so the campaigns must be read again.
     */
    readOthers(recovery?: Recovery) {
      const moved = others.flatMap(({ entries }) => entries.map(({ campaignId }) => campaignId));
      others = local.readOutboxes(tab, recovery);
      return moved;
    },

    forget(isStored: (entry: OutboxEntry) => boolean) {
      own = own.filter((entry) => !isStored(entry));
      local.writeOutbox(tab, own);
      for (const { entries, forget } of others) if (entries.every(isStored)) forget();
    },
  };
}
