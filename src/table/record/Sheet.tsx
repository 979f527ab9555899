import { ROLLS } from '@/lib/inputs/negotiation.ts';
import { MAX_CLOCK_SIZE } from '@/rules/clock.ts';
import * as influence from '@/rules/influence/index.ts';
import * as negotiation from '@/rules/negotiation/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { idsOf } from '@/rules/values.ts';
import { capitalise } from '@/rules/words.ts';
import { ReadAloud } from '@/ui/ReadAloud.tsx';
import type { AttemptTracker } from '../influence/schema.ts';
import { effectsOf } from '../influence/words.ts';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { formatGameTime } from '../model/game-time.ts';
import { clocksOf, distinctTitle, titleOf } from '../model/kinds.ts';
import { rowsOf } from '../model/overview.ts';
import type { Tracker } from '../model/tracker.ts';
import type { SceneTracker } from '../negotiation/schema.ts';
import { movedBetween, movedInWords } from '../negotiation/words.ts';
import { RoleClock } from '../ui/controls/RoleClock.tsx';
import { factsOf, peopleOf, type Fact } from './facts.ts';
import './sheet.css';

const FactList = ({ facts }: { facts: Fact[] }) => (
  <dl>
    {facts.map(([label, text]) => (
      <div>
        <dt>{label}</dt>
        <dd dir="auto">{text}</dd>
      </div>
    ))}
  </dl>
);

/** What each result of a Check to persuade does, under the scene's house rules. */
function checkFacts({ scene: { houseRules, persuasion } }: SceneTracker): Fact[] {
  const { state } = negotiation.start({
    patience: MAX_CLOCK_SIZE,
    persuasion: persuasion ? MAX_CLOCK_SIZE : undefined,
    houseRules,
  });
  return ROLLS.map(({ name, success, performance }) => {
    const after = expectAllowed(negotiation.check(state, { by: 'party', success, performance })).state;
    return [name, movedInWords(movedBetween(state, after)).join(', ') || 'No change'];
  });
}

function RollCrib({ tracker: { attempt, roll } }: { tracker: AttemptTracker }) {
  const setup = influence.setUpRoll({ approach: attempt.approach, weight: attempt.weight, ...roll });
  const results = idsOf(influence.RESULTS).map((outcome): Fact => [
    influence.RESULTS[outcome].name,
    effectsOf(influence.restart(attempt), roll.action, outcome, 0)
      .filter((effect) => effect !== 'gives in')
      .join(', '),
  ]);
  return (
    <>
      {setup.allowed && <ReadAloud roll={setup.state} />}
      <FactList facts={results} />
    </>
  );
}

function TrackerSheet({ tracker, campaign }: { tracker: Tracker; campaign: Campaign }) {
  const { cast, now } = campaign.head;
  const { lead, lists } = factsOf(tracker, campaign);
  const people = peopleOf(tracker, cast);
  return (
    <>
      <p class="eyebrow">
        {capitalise(tracker.kind)} · {campaignName(campaign.head)} · {formatGameTime(now)} · For the GM only
      </p>
      <h1>
        <bdi>{titleOf(tracker, cast)}</bdi>
      </h1>
      <FactList facts={lead} />
      <div class="clocks">
        {clocksOf(tracker, cast).map((face) => (
          <RoleClock {...face} />
        ))}
      </div>
      {lists.map(([heading, facts]) => (
        <>
          <h2>{heading}</h2>
          <FactList facts={facts} />
        </>
      ))}
      {people.length > 0 && <h2>People</h2>}
      <FactList
        facts={people.map(({ name, part, notes }) => [
          `${name} (${part})`,
          part === 'PC' ? `Acted in Round  ☐ 1  ☐ 2  ☐ 3  ☐ 4\n${notes}`.trim() : notes,
        ])}
      />
      <h2>What a result does</h2>
      <div class="crib">
        {tracker.kind === 'negotiation' ? (
          <FactList facts={checkFacts(tracker)} />
        ) : (
          <RollCrib tracker={tracker} />
        )}
      </div>
      {tracker.notes.trim() && (
        <>
          <h2>Notes</h2>
          <p class="whole" dir="auto">
            {tracker.notes}
          </p>
        </>
      )}
    </>
  );
}

/** What the page prints: the open tracker, or else a list of them all. */
export function Sheet({ campaign, tracker }: { campaign: Campaign; tracker: Tracker | undefined }) {
  return (
    <article class="tracker-sheet" data-game={tracker?.kind}>
      {tracker ? (
        <TrackerSheet tracker={tracker} campaign={campaign} />
      ) : (
        <>
          <h1>
            <bdi>{campaignName(campaign.head)}</bdi>
          </h1>
          <p>{formatGameTime(campaign.head.now)}. Open a tracker to print its own sheet.</p>
          <FactList
            facts={rowsOf(campaign).map((row) => [distinctTitle(row.tracker, campaign), row.standing])}
          />
        </>
      )}
    </article>
  );
}
