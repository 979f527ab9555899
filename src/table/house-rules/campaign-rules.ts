// The open campaign's house rules, beside those of the book on this device. Neither changes the other.
import { atom, computed } from 'nanostores';
import { followStored, readStored, store } from '@/browser/stored.ts';
import { lendWords } from '@/house-rules/campaign-words.ts';
import { $campaignRules } from '@/house-rules/in-force.ts';
import { $ownRules } from '@/house-rules/own.ts';
import { areSameRules, haveSameWords, type TableRules } from '@/house-rules/table-rules.ts';
import { hashOf } from '@/lib/hash.ts';
import { spelledOut } from '@/rules/house-rules.ts';
import { $campaign } from '../state/campaigns.ts';
import { requestTime } from '../state/time.ts';

const KEPT = 'rules-kept-apart';

/** For each campaign whose GM has chosen to differ from the book: its id, and what the book's rules were then. */
const $keptApart = atom<string[]>([]);

const choiceOf = (campaignId: string, { houseRules, worded }: TableRules) =>
  `${campaignId}:${hashOf(JSON.stringify([spelledOut(houseRules), worded]))}`;

/** The book's rules, while they differ from the campaign's and the GM has not said what to do about that. */
export const $unsettledRules = computed([$campaign, $ownRules, $keptApart], ({ head }, own, kept) =>
  areSameRules(head, own) || kept.includes(choiceOf(head.id, own)) ? null : own,
);

export function keepRulesApart() {
  const { id } = $campaign.get().head;
  $keptApart.set([
    ...$keptApart.get().filter((choice) => !choice.startsWith(`${id}:`)),
    choiceOf(id, $ownRules.get()),
  ]);
  store(KEPT, $keptApart.get().join(' '));
}

export const chooseCampaignRules = ({ houseRules, worded }: TableRules) =>
  requestTime({ houseRules: spelledOut(houseRules), worded });

function showCampaignRules() {
  const { head } = $campaign.get();
  const hasOwnWords = !haveSameWords(head, $ownRules.get());
  lendWords(hasOwnWords ? head : null);
  $campaignRules.set({
    houseRules: head.houseRules,
    worded: head.worded,
    wordsOf: hasOwnWords ? head.id : null,
  });
}

export function followHouseRules() {
  const readKept = () => $keptApart.set(readStored(KEPT)?.split(' ') ?? $keptApart.get());
  readKept();
  followStored(readKept);
  $campaign.subscribe(({ head }, before) => {
    if ((['id', 'houseRules', 'worded'] as const).some((key) => head[key] !== before?.head[key]))
      showCampaignRules();
  });
  $ownRules.listen(showCampaignRules);
  // Another tab may have lent another campaign's words.
  addEventListener('focus', showCampaignRules);
}
