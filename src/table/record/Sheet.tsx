import { capitalise } from '@/rules/words.ts';
import { Crib } from '@/scene/Crib.tsx';
import { OwnOdds } from '@/scene/OwnOdds.tsx';
import { SceneView } from '@/scene/SceneView.tsx';
import { RoleClock } from '@/ui/RoleClock.tsx';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { formatGameTime } from '../model/game-time.ts';
import { clocksOf, distinctTitle, kindOf, namerFor, sceneOf, titleOf, type Tracker } from '../model/kinds.ts';
import { groupsOf, nextIn } from '../model/rows.ts';
import { hideablesOf } from '../model/visibility.ts';
import { visibilityOf } from '../tracker/hiding.ts';
import type { NegotiationTracker } from '../negotiation/model/schema.ts';
import { seatedIn } from '../tracker/seats.ts';
import { factsOfPlay, type Fact } from './standing.ts';
import './sheet.css';
import { nameIn } from '../cast/model/names.ts';
import { INSTIGATOR } from '../influence/model/schema.ts';

const FactList = ({ facts }: { facts: Fact[] }) => (
  <>
    {facts.map(([label, text]) => (
      <p>
        <b>{label}:</b> <bdi>{text}</bdi>
      </p>
    ))}
  </>
);

function hiddenIn(tracker: Tracker, { head: { cast } }: Campaign): Fact[] {
  const clocks = clocksOf(tracker, cast);
  const hidden = hideablesOf(tracker).flatMap(({ id, subject, clocks: own }) => {
    const visibility = visibilityOf(tracker, subject);
    if (visibility === 'secret') return `${namerFor(tracker, cast)(id)}, altogether`;
    return clocks.flatMap((clock) => (visibility !== 'shown' && own.includes(clock.id) ? clock.name : []));
  });
  return hidden.length ? [['Hidden from the players', hidden.join('; ')]] : [];
}

const ROUNDS_AHEAD = 4;

/** A box for each PC, from the Round that is being played. */
const turnsIn = (tracker: NegotiationTracker, { head: { cast } }: Campaign) =>
  tracker.negotiation.pcs.map(({ id, acted }): Fact => [
    namerFor(tracker, cast)(id),
    `Round ${Array.from({ length: ROUNDS_AHEAD }, (_, later) => `${tracker.negotiation.round + later} ${acted && !later ? '☒' : '☐'}`).join('  ')}`,
  ]);

const instigatorIn = ({ seats }: Tracker, { head: { cast } }: Campaign): Fact[] =>
  seats[INSTIGATOR] ? [['Instigator', nameIn(cast, seats[INSTIGATOR])]] : [];

function TrackerSheet({ tracker, campaign }: { tracker: Tracker; campaign: Campaign }) {
  const { cast, now, worded } = campaign.head;
  const scene = { ...sceneOf(tracker, cast), title: titleOf(tracker, cast) };
  const houseRules = kindOf(tracker).houseRules(tracker);
  const notes: Fact[] = [
    ...seatedIn(tracker, cast).map(({ name, notes: own }): Fact => [name, own]),
    ['In play', tracker.notes],
  ];
  const clocks = (
    <div class="clocks">
      {clocksOf(tracker, cast).map((face) => (
        <RoleClock {...face} />
      ))}
    </div>
  );
  return (
    <>
      <p class="eyebrow">
        {capitalise(tracker.kind)} · <bdi>{campaignName(campaign.head)}</bdi> · {formatGameTime(now)} · GM
        only
      </p>
      <SceneView
        scene={scene}
        level={1}
        clocks={clocks}
        planner={<OwnOdds scene={scene} houseRules={houseRules} />}
      >
        <Crib scene={scene} rules={{ houseRules, worded }} />
        <section class="crib">
          <h2>At the table</h2>
          <FactList
            facts={[
              ...factsOfPlay(tracker, campaign),
              ...hiddenIn(tracker, campaign),
              ...(tracker.kind === 'negotiation'
                ? turnsIn(tracker, campaign)
                : instigatorIn(tracker, campaign)),
            ]}
          />
        </section>
        {notes.some(([, text]) => text.trim()) && (
          <section>
            <h2>Notes</h2>
            <FactList facts={notes.filter(([, text]) => text.trim())} />
          </section>
        )}
      </SceneView>
    </>
  );
}

/** What the page prints: the open tracker, or else a list of them all. */
export function Sheet({ campaign, tracker }: { campaign: Campaign; tracker: Tracker | undefined }) {
  return (
    <div class="tracker-sheet" data-game={tracker?.kind}>
      {tracker ? (
        <TrackerSheet tracker={tracker} campaign={campaign} />
      ) : (
        <>
          <h1>
            <bdi>{campaignName(campaign.head)}</bdi>
          </h1>
          <p>{formatGameTime(campaign.head.now)}. Open a scene to print its own sheet.</p>
          <FactList
            facts={groupsOf(campaign)
              .flatMap(({ trackers }) => trackers)
              .map((each) => [distinctTitle(each, campaign), nextIn(each, campaign).words])}
          />
        </>
      )}
    </div>
  );
}
