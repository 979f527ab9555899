import { useStore } from '@nanostores/preact';
import { RULINGS } from 'virtual:titles';
import { addedRules, answerTo, rulesNotIn, rulingsOf, type TableRules } from '@/house-rules/table-rules.ts';
import { houseRuleInWords, isHouseRule } from '@/rules/house-rules.ts';
import { isolated, shortened } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { $campaign } from '../state/campaigns.ts';
import { $unsettledRules, chooseCampaignRules, keepRulesApart } from './campaign-rules.ts';

const [LISTED, LONGEST] = [3, 90];

const quote = (text: string) => `“${isolated(shortened(text, LONGEST))}”`;

/** What taking the book's rules would change, with those that change a roll first. */
const changesFrom = (campaign: TableRules, book: TableRules) => [
  ...rulingsOf()
    .sort((a, b) => Number(isHouseRule(b)) - Number(isHouseRule(a)))
    .flatMap((id) => {
      const answer = answerTo(id, book);
      if (answer === answerTo(id, campaign)) return [];
      if (isHouseRule(id)) return `${houseRuleInWords(id, book.houseRules)}.`;
      return `${RULINGS[id].title}: ${answer ? quote(answer) : 'the default, in place of this campaign’s answer.'}`;
    }),
  ...addedRules(rulesNotIn(book, campaign).worded).map(({ text }) => quote(text)),
  ...addedRules(rulesNotIn(campaign, book).worded).map(({ text }) => `No rule that says ${quote(text)}`),
];

export function BookRulesNotice() {
  const book = useStore($unsettledRules);
  if (!book) return null;
  const changes = changesFrom($campaign.get().head, book);
  return (
    <section class="alert mild" aria-label="House rules">
      <p role="status">
        <b>This campaign’s house rules differ from the book’s on this device.</b> The book has:
      </p>
      <ul>
        {changes.slice(0, LISTED).map((change) => (
          <li>{change}</li>
        ))}
        {changes.length > LISTED && <li>And {changes.length - LISTED} more, listed under Campaigns.</li>}
      </ul>
      <div class="even-buttons">
        <Button kind="primary" onClick={() => chooseCampaignRules(book)}>
          Use the book’s rules
        </Button>
        <Button onClick={keepRulesApart}>Keep the campaign’s</Button>
      </div>
    </section>
  );
}
