// The open campaign's house rules, beside those of the book on this device. Neither changes the other.
import { lendWords } from '@/house-rules/campaign-words.ts';
import { $campaignRules } from '@/house-rules/in-force.ts';
import { $ownRules } from '@/house-rules/own.ts';
import { haveSameWords, type TableRules } from '@/house-rules/table-rules.ts';
import { spelledOut } from '@/rules/house-rules.ts';
import { $campaign } from '../state/campaigns.ts';
import { requestTime } from '../state/time.ts';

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
  $campaign.subscribe(({ head }, before) => {
    if ((['id', 'houseRules', 'worded'] as const).some((key) => head[key] !== before?.head[key]))
      showCampaignRules();
  });
  $ownRules.listen(showCampaignRules);
  // The rules in words that are lent to the book are shared by all tabs. Another tab may have lent those of another
  // campaign, so this tab lends its own again when it gets the focus.
  addEventListener('focus', showCampaignRules);
}
