import { useStore } from '@nanostores/preact';
import { readHouseRules } from '@/lib/inputs/house-rules.ts';
import { differences } from '@/rules/house-rules.ts';
import { Button } from '@/ui/Button.tsx';
import { $inputs, $rulesInForce, followOwnRules, pageGame } from './in-force.ts';
import { $ownRules } from './own.ts';

/** One line at the foot of a page that does not follow the reader's own rules, or whose link has a bad one. */
export function OtherRules() {
  const own = useStore($ownRules);
  const { houseRules } = useStore($rulesInForce);
  const { faults } = readHouseRules(useStore($inputs), pageGame());
  // A calculator names a bad value itself.
  const problems = document.querySelector('.calculator') ? [] : faults.flatMap((fault) => fault.problems);
  if (!problems.length && !differences(houseRules, own.houseRules).length) return null;
  const whose = differences(houseRules, {}, pageGame()).length ? 'a link’s house rules' : 'the defaults';
  return (
    <p class="other-rules screen-only" role={problems.length ? 'alert' : 'status'}>
      <span>
        {problems.length ? `${problems.join(' ')} This page shows its default.` : `This page uses ${whose}.`}
      </span>
      <Button kind="quiet" onClick={followOwnRules}>
        Use my own
      </Button>
    </p>
  );
}
