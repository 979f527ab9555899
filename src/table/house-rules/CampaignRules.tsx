import { useStore } from '@nanostores/preact';
import { useEffect, useState } from 'preact/hooks';
import { $earlierRules, $ownRules, replaceOwnRules, takeBackRules } from '@/house-rules/own.ts';
import { linkToRules } from '@/house-rules/rules-link.ts';
import { RulesForm } from '@/house-rules/RulesForm.tsx';
import { RulesList } from '@/house-rules/RulesList.tsx';
import { areSameRules, type TableRules } from '@/house-rules/table-rules.ts';
import { Button } from '@/ui/Button.tsx';
import type { Head } from '../model/campaign.ts';
import { chooseCampaignRules } from './campaign-rules.ts';

/** Where the campaign's rules and the book's differ, one tap copies either to the other. */
export function BesideTheBook({ rules }: { rules: TableRules }) {
  const own = useStore($ownRules);
  const earlier = useStore($earlierRules);
  const [hasCopied, setCopied] = useState(false);
  function copyToBook() {
    replaceOwnRules({ houseRules: rules.houseRules, worded: rules.worded });
    setCopied(true);
  }
  if (areSameRules(rules, own)) {
    return (
      <div>
        <p class="hint" role="status">
          The book on this device has the same rules.
        </p>
        {hasCopied && earlier && (
          <div class="actions">
            <Button kind="quiet" onClick={takeBackRules}>
              Give the book its earlier rules back
            </Button>
          </div>
        )}
      </div>
    );
  }
  return (
    <div class="stack">
      <div>
        <b>This campaign has:</b>
        <RulesList rules={rules} />
      </div>
      <div>
        <b>The book on this device has:</b>
        <RulesList rules={own} />
      </div>
      <div class="even-buttons">
        <Button onClick={() => chooseCampaignRules(own)}>Use the book’s in this campaign</Button>
        <Button onClick={copyToBook}>Use the campaign’s in the book</Button>
      </div>
    </div>
  );
}

export function CampaignRules({ head }: { head: Head }) {
  const rules = { houseRules: head.houseRules, worded: head.worded };
  const [link, setLink] = useState<string>();
  useEffect(() => void linkToRules({ ...rules, name: head.name }).then(setLink), [head]);
  return (
    <section class="stack">
      <p class="hint">These are for this campaign only. A change applies from the next roll.</p>
      <RulesForm rules={rules} onChange={chooseCampaignRules} />
      <div class="buttons">
        <a class="button" href={link}>
          Our table’s rules, for the players
        </a>
      </div>
      <BesideTheBook rules={rules} />
    </section>
  );
}
