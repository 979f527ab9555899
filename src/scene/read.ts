// Checks a scene from a file or a link. The build and the table give the same messages, each of which names its key.
import * as v from 'valibot';
import { toId } from '../lib/parse-query.ts';
import { bad, good, type Result } from '../lib/result.ts';
import { ACTIONS, segmentsFor, weightsFor } from '../rules/influence/index.ts';
import { shortened } from '../rules/words.ts';
import { LAST_OFFER, type Cues } from './cues.ts';
import { SCENE_SCHEMAS, type InfluenceScene, type NegotiationScene, type WrittenScene } from './schema.ts';

/** A scene's own keys go three deep. */
const DEEPEST = 4;

const keyOf = (typed: string) =>
  toId(typed)
    .replace(/^(first|second)-?ability$/, '$1Ability')
    .replace(/-?\/-?/, '/');

/** A key's letter case makes no difference, and one with nothing after it counts as left out. */
export function tidied(value: unknown, depth = 0): unknown {
  if (!value || typeof value !== 'object' || depth > DEEPEST) return value;
  const isGiven = (item: unknown) => item !== null && item !== undefined && item !== '';
  if (Array.isArray(value)) return value.filter(isGiven).map((item) => tidied(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) =>
      isGiven(item) ? [[keyOf(key), tidied(item, depth + 1)]] : [],
    ),
  );
}

function faultsOfCues(name: string, cues: Cues, size = Infinity) {
  return Object.keys(cues).map((key) => {
    if (key === LAST_OFFER) return name !== 'terms' && `${name}.${key}: only terms can go under “last”`;
    const [at = 0, written = size] = key.split('/').map(Number);
    return at > written && `${name}.${key}: its clock only goes up to ${written}`;
  });
}

const countOf = ({ people }: WrittenScene, part: string) => people.filter((one) => one.part === part).length;

const faultsOfNegotiation = (scene: NegotiationScene) => [
  countOf(scene, 'rival') > 0 &&
    !scene.clocks.rival &&
    'clocks.rival: a rival needs a clock, so give its size',
  ...faultsOfCues('terms', scene.terms, scene.clocks.persuasion),
  ...(['rival', 'timer'] as const).flatMap((name) =>
    Object.keys(scene[name]).length && !scene.clocks[name]
      ? `${name}: these lines need a clock, so give clocks.${name}`
      : faultsOfCues(name, scene[name], scene.clocks[name]),
  ),
];

function faultsOfInfluence(scene: InfluenceScene) {
  const {
    clock: { approach, weight },
    roll: { action },
  } = scene;
  const weights = Object.keys(weightsFor(approach));
  if (!weights.includes(weight))
    return [`clock.weight: for ${approach}, it must be one of: ${weights.join(', ')}`];
  return [
    action &&
      ACTIONS[action].approach !== approach &&
      `roll.action: ${action} is for ${ACTIONS[action].approach}, and the clock is for ${approach}`,
    countOf(scene, 'rival') > 0 && 'people: Influence has no rivals',
    countOf(scene, 'target') > 1 && 'people: an attempt has only one Target',
    ...faultsOfCues('ticks', scene.ticks, Math.max(1, segmentsFor(approach, weight))),
    ...faultsOfCues('days', scene.days),
  ];
}

/** A list's items count from 1. */
const nameOfKey = ({ path }: v.BaseIssue<unknown>) =>
  (path ?? []).map(({ key }) => (typeof key === 'number' ? key + 1 : shortened(String(key), 40))).join('.');

const MOST_FAULTS = 8;

/** `isRule` says whether the book has a rule with that id. */
export function readScene(given: unknown, isRule: (id: string) => boolean): Result<WrittenScene> {
  if (!given || typeof given !== 'object' || Array.isArray(given))
    return bad('It is not a scene. A scene is made of keys such as “title:”, each on a line of its own.');
  const fields = tidied(given) as Record<string, unknown>;
  const implied = ['clock', 'roll', 'ticks', 'days'].some((key) => key in fields)
    ? 'influence'
    : 'negotiation';
  const game = toId(String(fields.game ?? implied));
  if (game !== 'negotiation' && game !== 'influence')
    return bad('game: must be one of: negotiation, influence.');
  const { success, output, issues } = v.safeParse(SCENE_SCHEMAS[game], { ...fields, game });
  const faults = success
    ? [
        ...(output.game === 'negotiation' ? faultsOfNegotiation(output) : faultsOfInfluence(output)),
        ...output.play.map(
          ({ rule }, at) =>
            rule && !isRule(`${game}/${rule}`) && `play.${at + 1}.rule: this game has no rule with that id`,
        ),
      ].filter(Boolean)
    : issues.map((issue) => `${nameOfKey(issue)}: ${issue.message}`);
  return success && !faults.length
    ? good(output)
    : bad(...faults.slice(0, MOST_FAULTS).map((fault) => `${fault}.`));
}
