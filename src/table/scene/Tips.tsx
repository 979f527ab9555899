import { TITLES } from 'virtual:titles';
import { gameOf, slugOf } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { RuleLink } from '@/ui/RuleLinks.tsx';
import { LONGEST_LIST } from '@/scene/limits.ts';
import { Writing } from '../controls/Writing.tsx';
import type { Tracker } from '../model/kinds.ts';
import { moveOn, sendMove } from '../state/taps.ts';
import { typing } from '../state/typing.ts';

/** The value of the "No rule" option is a space, because the prompt option already has the empty value. */
const NO_RULE = ' ';

/** A scene's tips, each with the rule that it leans on, and a prompt for one more. */
export function Tips({ tracker }: { tracker: Tracker }) {
  const { play } = tracker.scene;
  const isFull = play.length >= LONGEST_LIST;
  const rules = Object.entries(TITLES).filter(([id]) => gameOf(id) === tracker.kind);
  return (
    <>
      <ul>
        {(isFull ? play : [...play, { tip: '' }]).map(({ tip, rule }, index) => (
          <li>
            <Writing
              label={`Tip ${index + 1}`}
              prompt="What should you remember in play?"
              {...typing(tip, (typed) => moveOn(tracker, 'writeTip', { index, tip: typed, rule }))}
            />
            {tip && (
              <div class="tip-rule">
                {rule && <RuleLink id={`${tracker.kind}/${rule}` as RuleId} />}
                <select
                  aria-label={`The rule for tip ${index + 1}`}
                  value=""
                  onChange={({ currentTarget }) =>
                    sendMove(tracker, 'writeTip', { index, tip, rule: currentTarget.value.trim() })
                  }
                >
                  <option value="" hidden>
                    {rule ? 'Change the rule…' : 'Link a rule…'}
                  </option>
                  <option value={NO_RULE}>No rule</option>
                  {rules.map(([id, title]) => (
                    <option value={slugOf(id)}>{title}</option>
                  ))}
                </select>
              </div>
            )}
          </li>
        ))}
      </ul>
      {isFull && <p class="hint">A scene can have {LONGEST_LIST} tips.</p>}
    </>
  );
}
