// A scene from content/scenes/, as a prepared tracker and the people who come with it.
import type { ReadyAttempt, ReadyNegotiation, ReadyScene } from '@/lib/ready-scene.ts';
import * as influence from '@/rules/influence/index.ts';
import * as negotiation from '@/rules/negotiation/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { count } from '@/rules/words.ts';
import { newPerson, type Person } from '../cast/people.ts';
import { newAttemptTracker } from '../influence/schema.ts';
import { TARGET } from '../influence/seats.ts';
import { newSceneTracker } from '../negotiation/schema.ts';
import { withPlannedParty } from '../negotiation/seats.ts';
import { withLog } from '../tracker/log.ts';
import type { Head } from './campaign.ts';
import type { Tracker } from './tracker.ts';

const BEGIN = { type: 'begin', from: 'table' } as const;

type IdOf = (part: string) => string;

function sceneOf(
  { title, stakes, clocks, terms }: ReadyNegotiation,
  idOf: IdOf,
  { houseRules, cast, now }: Head,
  pcs?: number,
) {
  const { state, because } = negotiation.start({ ...clocks, houseRules });
  const scene = { ...state, timer: clocks.timer ? negotiation.emptyClock(clocks.timer) : null };
  const seats = Object.fromEntries([
    ...scene.targets.map(({ id }) => [id, idOf('target')]),
    ...scene.rivals.map(({ id }) => [id, idOf('rival')]),
  ]);
  return withLog(
    withPlannedParty({ ...newSceneTracker(scene), name: title, stakes, prepared: terms, seats }, cast, pcs),
    now,
    BEGIN,
    because,
  );
}

function attemptOf(
  { stakes, clock, roll: { why, ...roll } }: ReadyAttempt,
  idOf: IdOf,
  { houseRules, now }: Head,
) {
  const { state, because } = expectAllowed(influence.start({ ...clock, houseRules }));
  return withLog(
    { ...newAttemptTracker(state), outcome: stakes, roll, seats: { [TARGET]: idOf('target') } },
    now,
    BEGIN,
    because,
  );
}

const notesOf = (ready: ReadyScene) =>
  [
    `${ready.title}. ${ready.situation}`,
    ...ready.people.flatMap(({ name, part, wants }) => (part === 'other' ? `${name}. ${wants}` : [])),
    ...(ready.game === 'influence'
      ? [
          ready.roll.why,
          ...Object.entries(ready.ticks).map(
            ([ticks, text]) => `After ${count(Number(ticks), 'tick')}: ${text}`,
          ),
        ]
      : []),
    ...ready.play.map(({ tip }) => tip),
    `If the Party fails: ${ready.failure}`,
  ].join('\n\n');

export function fromReadyScene(
  id: string,
  ready: ReadyScene,
  head: Head,
  pcs?: number,
): { tracker: Tracker; people: Person[] } {
  // The same ids each time, so that running a scene twice does not double its people.
  const people = ready.people.map(({ name, part, wants }, index) => ({
    ...newPerson(`ready-${index}-${id}`.replace(/[^\w-]/g, '').slice(0, 60), name),
    notes: wants,
    challenge: ready.game === 'influence' && part === 'target' ? ready.roll.challenge : null,
  }));
  const idOf: IdOf = (part) => people[ready.people.findIndex((one) => one.part === part)]?.id ?? '';
  const tracker =
    ready.game === 'negotiation' ? sceneOf(ready, idOf, head, pcs) : attemptOf(ready, idOf, head);
  return { tracker: { ...tracker, notes: notesOf(ready) }, people };
}
