// What the table needs to know of a kind of tracker. model/kinds.ts lists the kinds.
import type { Clock } from '@/rules/clock.ts';
import type { HouseRules } from '@/rules/house-rules.ts';
import type { Cue } from '@/scene/cues.ts';
import type { WrittenScene } from '@/scene/scene.ts';
import type { Person } from '../cast/model/people.ts';
import type { AnyTracker } from './fields.ts';
import type { Face, PublicTracker, TrackedClock } from './public-tracker.ts';
import type { Seat } from './seats.ts';
import type { Setting } from './setting.ts';
import type { Citation } from '@/rules/outcome.ts';
import type { TrackedCue } from './cues.ts';

export interface Standing {
  group: 'In play' | 'Prepared' | 'Finished';
  /** How it stands, in a few words. */
  standing: string;
  /** When ticks that can still be played will lapse. */
  lapse: { left: number; words: string } | null;
  /** The game minute at which its ticks lapsed, if nothing has been played since. */
  lapsedAt: number | null;
}

export interface Ending {
  headline: string;
  /** The role of the clock whose colour the ending is shown in. */
  role: Face['role'];
  /** A win and a failure each have a line that falls due. A deal has its own terms. */
  outcome: 'win' | 'deal' | 'failure';
  /** Such as the lead, where there was a race. */
  detail?: string;
  because: Citation[];
}

/** An event in words: what happened, and what that did to the clocks. */
export interface Told {
  what: string;
  effect?: string;
  /** Where `what` quotes the GM's writing: its two parts, to set on lines of their own. */
  quoted?: { lead: string; text: string };
}

/** Gives the name of whoever has, or had, a seat. */
export type NameOf = (seatId: string) => string;

type EntryOf<Tracked extends AnyTracker> = Tracked['log'][number];

export interface Kind<Tracked extends AnyTracker> {
  /** The label of the step that starts one. */
  started: string;
  begin(head: Setting['head']): Tracked;
  /** A tracker for a scene of this kind. Its scene's people are in the same order, and nobody is named yet. */
  fromScene(scene: WrittenScene, head: Setting['head']): Tracked;
  /** The same people and sizes, with nothing played. */
  restart(tracker: Tracked, cast: Person[]): Tracked;
  title(tracker: Tracked, cast: Person[]): string;
  /** Its scene as any other is read, with its people's names and its sizes. */
  sceneOf(tracker: Tracked, cast: Person[]): WrittenScene;
  seats(tracker: Tracked): Seat[];
  /** Called when `person` takes a seat from `before`.  */
  onSeated?(tracker: Tracked, seatId: string, person: Person, before?: Person): [Tracked, Person];
  clocks(tracker: Tracked, cast: Person[]): TrackedClock[];
  standing(tracker: Tracked, setting: Setting): Standing;
  /** How the rules have ended it. Null while they let play go on. */
  ending(tracker: Tracked, setting: Setting): Ending | null;
  /** The lines that wait for a clock or a day. */
  cues(tracker: Tracked, now: number): TrackedCue[];
  /** What the GM wrote for the Party's clock being full. */
  winningCue(tracker: Tracked): Cue | undefined;
  /** The index of the log entry, such as a standing offer, that is shown below the story instead of in it. */
  standingEntry?(tracker: Tracked): number | undefined;
  eventInWords(event: EntryOf<Tracked>['event'], nameOf: NameOf): Told;
  /** The real tracker, less what is hidden. `story` is left for the caller. */
  forPlayers(tracker: Tracked, setting: Setting): PublicTracker;
  /**
   * What the players may be told of each entry from `start` on, or null for an entry that they may not hear of. The
   * caller handles the lines that the GM told them.
   */
  entriesForPlayers(tracker: Tracked, start: number, cast: Person[]): (Told | null)[];
  houseRules(tracker: Tracked): HouseRules;
  withHouseRules(tracker: Tracked, houseRules: HouseRules): Tracked;
  /** The tracker once the game clock has moved, with the clock that lapsed if that could still have been played. */
  passTime(
    tracker: Tracked,
    from: number,
    to: number,
    playedAt: number,
  ): { tracker: Tracked; lapsed?: Clock };
  /** Moves the game times in the tracker's state on by `minutes`, to suit a campaign with a different game clock. */
  shift(tracker: Tracked, minutes: number): Tracked;
  /** Whether its log shows game time. */
  isTimed: boolean;
}

export const inOneLine = ({ what, effect }: Told) => (effect ? `${what}. ${effect}` : what);
