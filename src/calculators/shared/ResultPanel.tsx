import type { ComponentChildren } from 'preact';
import { NamedAnswer } from '@/house-rules/Answers.tsx';
import { $wordedInForce } from '@/house-rules/in-force.ts';
import { answeredRulings, NO_HOUSE_RULES } from '@/house-rules/table-rules.ts';
import { houseParameters, houseQuery, readHouseRules } from '@/lib/inputs/house-rules.ts';
import { queryFor, type Input } from '@/lib/inputs/input.ts';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { gameOf, href, rowAnchor, ruleHref } from '@/lib/links.ts';
import type { Result } from '@/lib/result.ts';
import { inForce, switchOf } from '@/rules/house-rules.ts';
import type { RuleId } from '@/rules/ids.ts';
import type { Citation, Outcome } from '@/rules/outcome.ts';
import { Headline } from '@/ui/Headline.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import { CarryInputs } from './CarryInputs.tsx';
import { $knockOn, only, useQuery } from './query.ts';
import { CopyLink, Reasons } from './Reasons.tsx';
import './result.css';

export interface Shown {
  answer: ComponentChildren;
  /** The first is the one line of why. The rest unfold, with `details`. */
  because: Citation[];
  details?: ComponentChildren;
  /** What else the answer rests on, such as earlier Checks. */
  earlier?: Citation[];
  refused?: boolean;
  /** Something to do about the answer, which goes under it. */
  offer?: ComponentChildren;
}

export const showOutcome = <State,>(
  outcome: Outcome<State>,
  refusal: string,
  show: (state: State, because: Citation[]) => Shown,
): Shown =>
  outcome.allowed
    ? show(outcome.state, outcome.because)
    : { answer: <Headline>{refusal}</Headline>, because: [outcome.because], refused: true };

/** Puts first the citation that tells a reader most. */
export const leadWith = (rule: RuleId, because: Citation[]) => [
  ...because.filter((citation) => citation.rule === rule),
  ...because.filter((citation) => citation.rule !== rule),
];

interface Props<Value> {
  rule: RuleId;
  /** What a link to this result holds. */
  inputs: Record<string, Input<unknown>>;
  reading: Result<Value>;
  show: (value: Value) => Shown;
  /** The picks that its citations take along, where those are not simply the page's. */
  onward?: (query: URLSearchParams) => URLSearchParams;
  /** Inputs that its links spell out, though the address only implies them. */
  implied?: URLSearchParams;
  /** The start of the query that opens this result as a tracker, if it can be one. */
  tracker?: string;
  /** A planner loads late, so its link lands on the wrapper that Planning gives this anchor. */
  planned?: boolean;
}

export function ResultPanel<Value>({
  rule,
  inputs,
  reading,
  show,
  onward,
  implied,
  tracker,
  planned,
}: Props<Value>) {
  const query = useQuery();
  const game = gameOf(rule);
  const house = readHouseRules(query, game);
  const houseRules = inForce(house.houseRules);
  // The month has a field of its own, whose calculator reports on it.
  const faults = house.faults.flatMap(({ id, problems }) => ('values' in switchOf(id) ? problems : []));
  const problems = [...(reading.ok ? [] : reading.problems), ...faults];
  const shown = reading.ok && !faults.length ? show(reading.value) : null;
  const grounds = [...(shown?.because ?? []), ...(shown?.earlier ?? [])];

  const rules = { houseRules, worded: useAfterHydration($wordedInForce, NO_HOUSE_RULES.worded) };
  const leanedOn = [...new Set(grounds.flatMap(({ rulings }) => rulings))];
  const answered = answeredRulings(rules, game).filter((id) => leanedOn.includes(id));
  const parameters = houseParameters(game);
  const isHouseRule = (name: string) => parameters.includes(name);
  const given = [...new URLSearchParams(queryFor(query, inputs))].filter(([name]) => !isHouseRule(name));
  const picks = [...given, ...(implied ?? [])];
  const search = new URLSearchParams([...picks, ...(grounds.length ? houseQuery(houseRules) : [])]);
  // A tracker takes from its campaign any house rule that is not named.
  const sent =
    tracker && new URLSearchParams([...new Map([...only(query, [...PARTY_NAMES, ...parameters]), ...picks])]);
  const knockOn = useAfterHydration($knockOn, null);
  const anchor = rowAnchor(rule, planned ? 'plan' : 'result');
  const copyLink = <CopyLink to={`${ruleHref(rule)}?${search}#${anchor}`} />;
  return (
    <CarryInputs onward={onward}>
      <div class="result live" data-rulings={leanedOn.join(' ')}>
        <div class="answer" id={planned ? undefined : anchor}>
          <div role="status">
            {shown ? shown.answer : <Problems problems={problems} />}
            {!planned && knockOn?.rule === rule && <p class="knock-on">{knockOn.says}</p>}
          </div>
          {shown?.because.length === 0 && copyLink}
        </div>
        {shown?.offer}
        {answered.length > 0 && (
          <div class="house-note">
            {answered.map((id) => (
              <NamedAnswer id={id} rules={rules} />
            ))}
          </div>
        )}
        {shown && shown.because.length > 0 && (
          <Reasons because={shown.because} details={shown.details}>
            {copyLink}
            {tracker && !shown.refused && (
              <a class="button quiet" href={href(`table/?${tracker}&${sent}`)}>
                Send to the table
              </a>
            )}
          </Reasons>
        )}
      </div>
    </CarryInputs>
  );
}
