// What the table needs to know of a kind of tracker. model/kinds.ts lists the kinds.
import type { Clock } from '@/rules/clock.ts';
import type { HouseRules } from '@/rules/house-rules.ts';
import type { CastMember } from '../cast/members.ts';
import type { PublicTracker, TrackedClock } from './public-tracker.ts';
import type { Seat } from './seats.ts';
import type { Setting } from './setting.ts';

export interface Standing {
  group: 'Negotiations' | 'Can act now' | 'Must wait' | 'Prepared' | 'Finished';
  /** The first clock, as the list names it. */
  lead: string;
  standing: string;
  /** When ticks that can still be played will lapse. */
  lapse: { left: number; words: string } | null;
  /** The game minute at which its ticks lapsed, if nothing has been played since. */
  lapsedAt: number | null;
  /** The lowest comes first in its group. */
  urgency: number;
}

export interface Kind<Tracked> {
  /** The label of the step that starts one. */
  started: string;
  begin(head: Setting['head']): Tracked;
  /** The same people and sizes, with nothing played. */
  restart(tracker: Tracked): Tracked;
  title(tracker: Tracked): string;
  subtitle(tracker: Tracked): string;
  seats(tracker: Tracked): Seat[];
  withName(tracker: Tracked, seatId: string, name: string): Tracked;
  /** Called when `member` takes a seat from `before`. An attempt uses it to take its Target's usual Challenge. */
  meet(tracker: Tracked, seat: Seat, member: CastMember, before?: CastMember): [Tracked, CastMember];
  /** Every clock that the players could be shown, the one in play first. */
  clocks(tracker: Tracked): TrackedClock[];
  /** Those of `clocks` that the GM hides or reveals, each with the ids that are hidden along with it. */
  switches(tracker: Tracked): { id: string; name: string; hides: string[] }[];
  standing(tracker: Tracked, setting: Setting): Standing;
  forPlayers(tracker: Tracked, head: Setting['head']): PublicTracker;
  houseRules(tracker: Tracked): HouseRules;
  withHouseRules(tracker: Tracked, houseRules: HouseRules): Tracked;
  /** The tracker at `now`, with the clock that lapsed if that could still have been played. */
  passTime(tracker: Tracked, now: number): { tracker: Tracked; lapsed?: Clock };
  /** The tracker under a game clock that is `minutes` ahead. */
  shift(tracker: Tracked, minutes: number): Tracked;
  /** Whether its log shows game time. */
  isTimed: boolean;
}
