// What each kind of tracker gives the table's screens.
import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Campaign } from '../model/campaign.ts';
import type { Tracker } from '../model/kinds.ts';

export interface PaneProps<Tracked = Tracker> {
  tracker: Tracked;
  campaign: Campaign;
}

type Part<Tracked> = FunctionComponent<PaneProps<Tracked>>;

export type ClockProps<Tracked> = PaneProps<Tracked> & { clockId: string };

/** A kind's own controls in the Scene, and what a tap on one of its clocks opens. */
export interface SceneParts<Tracked> {
  People: FunctionComponent<PaneProps<Tracked> & { children: ComponentChildren }>;
  Sizes: Part<Tracked>;
  Odds: Part<Tracked>;
  Roll?: Part<Tracked>;
  /** The one screen before the first roll, for a kind that needs one. */
  Start?: Part<Tracked>;
  ClockDialog: FunctionComponent<ClockProps<Tracked>>;
}

export interface Screens<Tracked> {
  newLabel: string;
  Clocks: Part<Tracked>;
  /** The line under the clocks. */
  Standing: Part<Tracked>;
  /** What stands now, at the end of the story. */
  Now: Part<Tracked>;
  /** What the dock holds in play. */
  Controls: Part<Tracked>;
  /** What else the dock can hold, such as an offer's field. */
  Tool: Part<Tracked>;
  toolName: string;
  hasTool: (tracker: Tracked) => boolean;
  More?: Part<Tracked>;
  /** No roll needs these, so they load after the first tap. */
  loadSceneParts: () => Promise<SceneParts<Tracked>>;
}
