import { GameRules } from '@/house-rules/Answers.tsx';
import { hasRulesFor, type TableRules } from '@/house-rules/table-rules.ts';
import { differences, houseRuleInWords, spelledOut, type HouseRules } from '@/rules/house-rules.ts';
import { Button } from '@/ui/Button.tsx';
import { kindOf, type Tracker } from '../model/kinds.ts';
import { requestTime } from '../state/time.ts';

interface Props {
  tracker: Tracker;
  /** The campaign's house rules. */
  houseRules: HouseRules;
}

/** Lists the house rules in which a tracker, such as an imported one, differs from its campaign. */
export function TrackersOwnRules({ tracker, houseRules }: Props) {
  const own = kindOf(tracker).houseRules(tracker);
  return (
    <>
      <b>This scene’s house rules differ from the campaign’s.</b>
      {differences(own, houseRules, tracker.kind).map((id) => (
        <p>Here: {houseRuleInWords(id, own)}.</p>
      ))}
    </>
  );
}

export const hasOtherRules = ({ tracker, houseRules }: Props) =>
  differences(kindOf(tracker).houseRules(tracker), houseRules, tracker.kind).length > 0;

export function HouseRulesNote({ worded, ...props }: Props & TableRules) {
  const { tracker, houseRules } = props;
  const rules = { houseRules, worded };

  if (hasOtherRules(props)) {
    const adopt = () => requestTime({ houseRules: spelledOut(houseRules), trackerId: tracker.id });
    return (
      <div key="other" class="house-note">
        <TrackersOwnRules {...props} />
        <div class="actions">
          <Button kind="quiet" onClick={adopt}>
            Use the campaign’s
          </Button>
        </div>
      </div>
    );
  }
  if (!hasRulesFor(rules, tracker.kind)) return null;
  return (
    <div class="house-note">
      <GameRules game={tracker.kind} rules={rules} />
      <p class="hint">Change them under Campaigns.</p>
    </div>
  );
}
