// A scene: all that a GM writes before play. A ready scene and a GM's own are the same thing.
import * as v from 'valibot';
import {
  ACTIONS,
  APPROACHES,
  CHALLENGES,
  DEMANDS,
  RISKS,
  segmentsFor,
  setUpRoll,
  THREATS,
} from '@/rules/influence/index.ts';
import { expectAllowed } from '@/rules/outcome.ts';
import { idsOf } from '@/rules/values.ts';
import { capitalise } from '@/rules/words.ts';
import { cue } from './cues.ts';
import { party } from './party.ts';

const text = v.string();

/** What a scene of either game has, apart from its people. */
export const sceneFields = {
  title: text,
  stakes: text,
  situation: text,
  /** Why its clocks have their sizes. */
  why: text,
  cues: v.array(cue),
  play: v.array(v.strictObject({ tip: text, rule: v.optional(text) })),
  party,
  /** These three are for a list of ready scenes. */
  summary: text,
  aliases: text,
  order: v.optional(v.number()),
};

export const WEIGHTS = [...new Set([...idsOf(DEMANDS), ...idsOf(THREATS)])];

/** The clock and the roll that the GM prepared. Play may move on to others. */
export const influenceFields = {
  clock: v.strictObject({ approach: v.picklist(APPROACHES), weight: v.picklist(WEIGHTS) }),
  roll: v.strictObject({
    action: v.picklist(idsOf(ACTIONS)),
    challenge: v.picklist(idsOf(CHALLENGES)),
    risk: v.picklist(idsOf(RISKS)),
    firstAbility: text,
    secondAbility: text,
  }),
  rollWhy: text,
};

type FieldsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<Entries, undefined>>;

export type SceneFields = FieldsOf<typeof sceneFields>;
export type InfluenceFields = FieldsOf<typeof influenceFields>;

export const PARTS = ['target', 'rival', 'other'] as const;

/** Every Target and rival is listed, even with no name. */
export interface ScenePerson {
  name: string;
  part: (typeof PARTS)[number];
  wants: string;
  /** The sizes of their clocks. In a negotiation a Target has Patience, and a rival has Persuasion and may have Patience. */
  patience?: number;
  persuasion?: number;
}

export interface NegotiationScene extends SceneFields {
  game: 'negotiation';
  people: ScenePerson[];
  /** The sizes of the clocks that belong to none of its people. */
  clocks: { persuasion?: number; timer?: number };
}

export interface InfluenceScene extends SceneFields, InfluenceFields {
  game: 'influence';
  people: ScenePerson[];
}

export type WrittenScene = NegotiationScene | InfluenceScene;

export type SceneText = 'title' | 'stakes' | 'situation' | 'why' | 'rollWhy' | 'summary' | 'aliases';

export const NOTHING_WRITTEN: SceneFields = {
  title: '',
  stakes: '',
  situation: '',
  why: '',
  cues: [],
  play: [],
  party: {},
  summary: '',
  aliases: '',
};

/** The default clock and roll. Its weight is one that both persuasion and coercion have. */
export const USUAL_ATTEMPT: InfluenceFields = {
  clock: { approach: 'persuasion', weight: 'inconvenient' },
  roll: { action: 'sway', challenge: 'average', risk: 'risky', firstAbility: '', secondAbility: '' },
  rollWhy: '',
};

export const STAKES = { negotiation: 'What the Party wants', influence: 'What the Target should do' };

export const ROLES: Record<ScenePerson['part'], string> = {
  target: 'the Target',
  rival: 'the rival',
  other: '',
};

export const titleOfScene = ({ title }: WrittenScene) => title || 'A scene with no title';

export const summaryOfScene = ({ summary, stakes }: WrittenScene) =>
  summary || stakes || 'A scene to run at the table.';

export const playing = <One extends { part: string }>(
  { people }: { people: One[] },
  part: ScenePerson['part'],
) => people.filter((one) => one.part === part);

export const segmentsOf = ({ clock }: InfluenceFields) => segmentsFor(clock.approach, clock.weight);

export const rollOf = ({ clock, roll }: InfluenceFields) =>
  expectAllowed(setUpRoll({ ...clock, ...roll })).state;

export interface SceneClock {
  name: string;
  size: number;
  role: 'patience' | 'persuasion' | 'rival' | 'timer' | 'influence';
}

/** The clocks as a scene starts with them. */
export function clocksIn(scene: WrittenScene): SceneClock[] {
  if (scene.game === 'influence')
    return [{ name: capitalise(scene.clock.approach), size: segmentsOf(scene), role: 'influence' }];
  const [targets, rivals] = [playing(scene, 'target'), playing(scene, 'rival')];
  const clock = (name: string, role: SceneClock['role'], size?: number) =>
    size ? [{ name, role, size }] : [];
  return [
    ...targets.flatMap(({ name, patience }) =>
      clock(targets.length > 1 ? `Patience of ${name || 'a Target'}` : 'Patience', 'patience', patience),
    ),
    ...clock('Persuasion', 'persuasion', scene.clocks.persuasion),
    ...rivals.flatMap(({ name, persuasion, patience }) => [
      ...clock(rivals.length > 1 ? name || 'A rival' : 'Rival', 'rival', persuasion),
      ...clock('Rival’s Patience', 'patience', patience),
    ]),
    ...clock('Timer', 'timer', scene.clocks.timer),
  ];
}
