import { formatChance } from '@/lib/format-chance.ts';
import { citeUnder } from '@/rules/house-rules.ts';
import {
  clocksMoved,
  clocksOf,
  EVEN_CHANCES,
  odds,
  status,
  type ClockRef,
  type Scene,
  type Status,
} from '@/rules/negotiation/index.ts';
import type { Citation } from '@/rules/outcome.ts';
import { inSentence, signed } from '@/rules/words.ts';
import { numbered } from '../tracker/fields.ts';
import type { TrackedClock } from '../tracker/public-tracker.ts';
import type { SceneTracker } from './schema.ts';

export function titleOf(tracker: SceneTracker): string {
  const target = inSentence(tracker.scene.targets[0]?.name ?? '');
  return tracker.name.trim() || (target ? `Negotiation with ${target}` : numbered('Negotiation', tracker));
}

const ROLES = {
  persuasion: 'persuasion',
  patience: 'patience',
  'rival-persuasion': 'rival',
  'rival-patience': 'patience',
  timer: 'timer',
} as const;

export const trackedClocks = (scene: Scene): TrackedClock[] =>
  clocksOf(scene).map(({ id, ref, name, clock }) => ({
    id,
    name,
    clock,
    role: ROLES[ref.kind],
    done: false,
  }));

/** "+2 Persuasion", for each clock that a Check moves. */
export const movedInWords = (before: Scene, after: Scene) =>
  clocksMoved(before, after).map(
    ({ by, isPatience }) => `${signed(by)} ${isPatience ? 'Patience' : 'Persuasion'}`,
  );

/** The odds of a race from empty clocks: that of the side whose clock this is, or else the Party's. */
export function citeOdds(scene: Scene, ref: ClockRef): Citation[] {
  const rival = 'index' in ref && ref.kind !== 'patience' ? scene.rivals[ref.index] : undefined;
  const target = scene.targets[ref.kind === 'patience' ? ref.index : 0];
  const patience = (rival?.patience ?? target?.patience)?.size;
  const persuasion = (rival ?? scene).persuasion?.size;
  if (ref.kind === 'timer' || !patience || !persuasion) return [];
  const { win, because } = odds({ patience, persuasion, houseRules: scene.houseRules }, EVEN_CHANCES);
  const says = `Persuasion ${persuasion} against Patience ${patience} wins outright ${formatChance(win)} of the time, if half of all Checks succeed and nobody opposes.`;
  const leansOn = because.flatMap((why) => why.houseRules ?? []);
  return [citeUnder(scene.houseRules, says, 'negotiation/persuasion-clock', 'persuasion-size', ...leansOn)];
}

const ENDINGS: Partial<Record<Status, string>> = {
  persuaded: 'wins',
  'rival-persuaded': 'wins',
  'both-filled': 'both fill',
  'out-of-patience': 'runs out',
};

/** How a Check that led here has ended the talking, if it has. */
export const endingInWords = (scene: Scene) => [ENDINGS[status(scene)] ?? []].flat();
