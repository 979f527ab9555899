import { useStore } from '@nanostores/preact';
import { useState } from 'preact/hooks';
import { count } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { quotedName, type Campaign } from '../model/campaign.ts';
import { adding, arrivalOf, switching, updating, type Arrival } from '../storage/arrival.ts';
import type { Backup } from '../storage/incoming.ts';
import { Dialog } from '../controls/Dialog.tsx';
import { inList } from './in-list.ts';
import { $campaign, takeIn } from '../state/campaigns.ts';
import { dismissOffered } from '../state/incoming.ts';
import { $saved, $troubles, newId, saves } from '../state/saves.ts';
import { failureInWords } from '../state/troubles.ts';
import { ArrivalCard, type Fate } from './ArrivalCard.tsx';

const VERBS = {
  add: 'Added',
  update: 'Updated',
  use: 'Set the earlier copy aside, and switched to this copy of',
};

/** The dialog in which the GM decides what becomes of each arriving campaign, whether from a file or from this tab. */
export function ImportPreview({
  backup: { campaigns, losses },
  isFromFile,
}: {
  backup: Backup;
  isFromFile: boolean;
}) {
  const title = isFromFile ? 'Import this backup?' : 'Which copy will you play?';
  const saved = useStore($saved);
  const [settled, setSettled] = useState<Campaign[]>([]);
  const [isSaving, setSaving] = useState(false);
  const [problem, setProblem] = useState('');
  const here = new Map(saved.map((item) => [item.id, item]));
  // The most recently played campaign is sorted last, because the last one saved is the one that opens.
  const arrivals = campaigns
    .filter((copy) => !settled.includes(copy))
    .sort((a, b) => Number(!a.head.earlier) - Number(!b.head.earlier) || a.head.playedAt - b.head.playedAt)
    .map((copy) => arrivalOf(copy, here));
  const fresh = arrivals.filter(({ standing }) => standing === 'new');

  const freshCampaigns = fresh.filter(({ theirs }) => !theirs.head.earlier).length;

  function putsFor({ theirs, ours }: Arrival, fate: Fate) {
    if (ours)
      return fate === 'update'
        ? updating(ours, theirs, newId())
        : switching(ours, theirs, newId(), Date.now());
    // If unreadable data already has this id, the copy gets a new id, so that the data is never overwritten.
    const { id } = theirs.head;
    const isTaken = !!here.get(id)?.unreadable.length || $troubles.get().some(([other]) => other === id);
    return [adding(theirs, isTaken ? newId() : id)];
  }

  /** Stores the chosen copies. Returns a message if that failed, and otherwise an empty string. */
  async function store(chosen: Arrival[], fate: keyof typeof VERBS) {
    const puts = chosen.flatMap((arrival) =>
      putsFor(arrival, fate).map((put) => ({ ...put, isFromFile, head: arrival.theirs.head })),
    );
    const opened = puts.findLast(({ head }) => !head.earlier);
    // If only earlier copies arrived, they are stored without being opened, and the GM stays in the open campaign.
    const failure = await (opened
      ? takeIn(puts, { ...opened.head, id: opened.id }, VERBS[fate])
      : takeIn(puts, $campaign.get().head, 'Kept the earlier copy under Campaigns. You are still in'));
    const failed = puts.find(({ id }) => id === failure?.id);
    return failure && failed ? `${quotedName(failed.head)} was not saved. ${failureInWords(failure)}` : '';
  }

  async function settle(chosen: Arrival[], fate: Fate) {
    setSaving(true);
    const failure = fate === 'leave' ? '' : await store(chosen, fate);
    setSaving(false);
    setProblem(failure);
    if (failure) return;
    for (const { theirs } of chosen) saves.letGo(theirs);
    setSettled((earlier) => [...earlier, ...chosen.map(({ theirs }) => theirs)]);
    const needsAnswer = ({ theirs, standing }: Arrival) =>
      standing === 'new' || (!theirs.head.earlier && !['same', 'behind'].includes(standing));
    if (!arrivals.some((arrival) => !chosen.includes(arrival) && needsAnswer(arrival))) dismissOffered();
  }

  return (
    <Dialog
      title={arrivals.some(({ standing }) => standing !== 'same') ? title : 'Nothing to import'}
      onClose={dismissOffered}
    >
      {!campaigns.length && <p>This backup holds no campaigns.</p>}
      <ul class="plain-list arrivals">
        {arrivals.toReversed().map((arrival) => (
          <ArrivalCard
            key={arrival.theirs.head.id}
            arrival={arrival}
            off={isSaving}
            onChoose={(fate) => settle([arrival], fate)}
          />
        ))}
      </ul>
      {losses.length > 0 && <p class="problem">This file is damaged, and opens without {inList(losses)}.</p>}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {fresh.length > 0 && (
        <Button kind="primary" off={isSaving} onClick={() => settle(fresh, 'add')}>
          {isSaving
            ? 'Saving…'
            : freshCampaigns
              ? `Add ${count(freshCampaigns, 'campaign')}`
              : `Add the earlier ${fresh.length > 1 ? 'copies' : 'copy'}`}
        </Button>
      )}
    </Dialog>
  );
}
