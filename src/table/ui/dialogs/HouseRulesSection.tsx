import { houseQuery } from '@/lib/inputs/house-rules.ts';
import { houseRulesHref } from '@/lib/links.ts';
import { differences, houseRuleIds, spelledOut, switchOf, type HouseRules } from '@/rules/house-rules.ts';
import { capitalise } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { HouseRuleControl } from '@/house-rules/HouseRuleControl.tsx';
import { requestTime } from '../state/time.ts';

const choose = (houseRules: HouseRules) => requestTime({ houseRules });

export const HouseRulesSection = ({ houseRules }: { houseRules: HouseRules }) => (
  <section class="stack house-rules">
    <div>
      <h3 class="eyebrow">This campaign’s house rules</h3>
      <p class="hint">A change holds from the next roll, here and in the book. No past roll changes.</p>
    </div>
    {houseRuleIds().map((id) => (
      <div data-game={switchOf(id).game}>
        <HouseRuleControl
          id={id}
          legend={`${capitalise(switchOf(id).game)}: ${id.replaceAll('-', ' ')}`}
          houseRules={houseRules}
          onChoose={choose}
        />
      </div>
    ))}
    <div class="buttons">
      <a class="button" href={houseRulesHref(String(houseQuery(houseRules)))}>
        Our table’s rules, for the players
      </a>
      <Button off={!differences(houseRules, {}).length} onClick={() => choose(spelledOut({}))}>
        Use the defaults
      </Button>
    </div>
  </section>
);
