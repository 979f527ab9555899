import { useStore } from '@nanostores/preact';
import { useEffect, useState } from 'preact/hooks';
import { readHouseRules } from '@/lib/inputs/house-rules.ts';
import { Button } from '@/ui/Button.tsx';
import { $inputs, $rulesInForce, followOwnRules, pageGame } from './in-force.ts';
import { $ownRules } from './own.ts';
import { answerTo, haveSameWords, rulingsOf } from './table-rules.ts';
import './house-note.css';

/** Whether the page gives this ruling's answer, or a result that leans on it. A card lists all of its game's. */
const isOnPage = (id: string) =>
  !!document.querySelector(`[data-default~="${id}"], [data-rulings~="${id}"], main .how-to-play`);

/** One line at the foot of a page that shows other answers than the reader's own, or whose link has a bad one. */
export function OtherRules() {
  const [own, rules, inputs] = [useStore($ownRules), useStore($rulesInForce), useStore($inputs)];
  const [differing, setDiffering] = useState<ReturnType<typeof rulingsOf>>([]);
  // It waits for the calculators to say what they lean on.
  useEffect(
    () =>
      setDiffering(
        rulingsOf(pageGame()).filter((id) => answerTo(id, rules) !== answerTo(id, own) && isOnPage(id)),
      ),
    [own, rules],
  );

  // A calculator names a bad value itself.
  const { faults } = readHouseRules(inputs, pageGame());
  const problems = document.querySelector('.calculator') ? [] : faults.flatMap((fault) => fault.problems);
  if (!problems.length && !differing.length) return null;
  const linked = haveSameWords(rules, own) ? 'a link’s house rules' : 'your campaign’s house rules';
  const whose = differing.some((id) => answerTo(id, rules)) ? linked : 'the defaults';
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
