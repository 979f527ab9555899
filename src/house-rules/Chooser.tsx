import { useState } from 'preact/hooks';
import { readStored } from '@/browser/stored.ts';
import { houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { houseRulesHref } from '@/lib/links.ts';
import { defaultOf, houseRuleInWords, type HouseRuleId, type HouseRules } from '@/rules/house-rules.ts';
import { Button } from '@/ui/Button.tsx';
import { HouseRuleControl } from './HouseRuleControl.tsx';
import { $ownHouseRules, chooseHouseRules } from '@/ui/own-house-rules.ts';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { playBy } from '@/address/query.ts';
import { useAfterHydration, useQuery } from '@/address/use-query.ts';

const NONE: HouseRules = {};

export const NOT_KEPT =
  'This browser blocks storage, so it cannot keep house rules. A link can still carry them.';

/** Beside a ruling that a table may answer its own way. */
export function Chooser({ id }: { id: HouseRuleId }) {
  const own = useAfterHydration($ownHouseRules, NONE);
  const linked = houseRulesIn(useQuery());
  const [isKept, setKept] = useState(true);

  function choose(chosen: HouseRules) {
    setKept(chooseHouseRules({ ...$ownHouseRules.get(), ...chosen }));
    // Any picks that came along go on under the new choice.
    playBy(null);
  }

  return (
    <div ref={useTranslationGuard()} class="chooser live screen-only">
      <HouseRuleControl id={id} legend="At your table" houseRules={own} onChoose={choose} />
      <div role="status">
        {!isKept && <p class="problem">{NOT_KEPT}</p>}
        {id in linked && linked[id] !== own[id] && (
          <p class="house-note">
            The link that you followed has another house rule: {houseRuleInWords(id, linked)}.
          </p>
        )}
        {id in own && (
          <p class="house-note">
            <b>House rule.</b> The calculators, cards and cheat sheet follow it on this device.
            {readStored('place') !== null && ' A campaign at the table keeps its own, under Campaigns.'}
          </p>
        )}
      </div>
      {id in own && (
        <div class="actions">
          <a class="button quiet" href={houseRulesHref()}>
            Our table’s rules
          </a>
          <Button kind="quiet" onClick={() => choose({ [id]: defaultOf(id) })}>
            Use the default
          </Button>
        </div>
      )}
    </div>
  );
}
