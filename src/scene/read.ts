// Makes a scene from the keys of a file or a link, or says which of them are at fault.
import * as v from 'valibot';
import { TITLES } from 'virtual:titles';
import { PARTY_NAMES } from '@/lib/inputs/party.ts';
import { toId } from '@/lib/parse-query.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { ACTIONS, STANDARD_ACTION, weightsFor } from '@/rules/influence/index.ts';
import { USUAL_PCS } from '@/rules/negotiation/index.ts';
import { shortened } from '@/rules/words.ts';
import { CUE_LISTS, cueListsFor } from './cue-lists.ts';
import { countedAlike, cueId, momentAt, withCue, type Cue, type CueListId } from './cues.ts';
import { KEYS, LAST, type Keys } from './keys.ts';
import { limitPassedBy, LONGEST_LIST } from './limits.ts';
import { partyIn } from './party.ts';
import { playing, type SceneFields, type ScenePerson, type WrittenScene } from './scene.ts';

/** The keys that lead to a value. A list's items count from 1. */
export type Path = (string | number)[];

export interface Fault {
  path: Path;
  says: string;
}

export const faultInWords = ({ path, says }: Fault) =>
  path.length ? `${path.map((key) => shortened(String(key), 40)).join('.')}: ${says}` : says;

const faultIf = (isAtFault: unknown, path: Path, says: string): Fault[] =>
  isAtFault ? [{ path, says }] : [];

/** A scene has a Target even if it lists none, and a rival if it gives their clock. */
const withUnnamed = (people: ScenePerson[], part: ScenePerson['part']): ScenePerson[] =>
  people.some((one) => one.part === part) ? people : [...people, { name: '', part, wants: '' }];

type Shared = SceneFields & { people: ScenePerson[] };

function negotiationFrom(
  { clocks: { patience, rival, why, ...clocks } }: Keys<'negotiation'>,
  shared: Shared,
) {
  const people = (rival ? withUnnamed(shared.people, 'rival') : shared.people).map((one) => ({
    ...(one.part === 'target' && { patience }),
    ...(one.part === 'rival' && { persuasion: rival }),
    ...one,
  }));
  const party = { pcs: USUAL_PCS, ...shared.party };
  const scene: WrittenScene = { ...shared, game: 'negotiation', people, party, clocks, why };
  const hasNoClock = playing(scene, 'rival').some(({ persuasion }) => !persuasion);
  return {
    scene,
    faults: faultIf(hasNoClock, ['clocks', 'rival'], 'a rival needs a clock, so give its size.'),
  };
}

function influenceFrom(
  { clock: { why, ...clock }, roll: { why: rollWhy, ...roll } }: Keys<'influence'>,
  shared: Shared,
) {
  const { approach, weight } = clock;
  const { action = STANDARD_ACTION[approach] } = roll;
  const scene: WrittenScene = {
    ...shared,
    game: 'influence',
    clock,
    why,
    roll: { ...roll, action },
    rollWhy,
  };
  const weights = Object.keys(weightsFor(approach));
  const faults = [
    faultIf(
      !weights.includes(weight),
      ['clock', 'weight'],
      `for ${approach}, it must be one of: ${weights.join(', ')}.`,
    ),
    faultIf(
      ACTIONS[action].approach !== approach,
      ['roll', 'action'],
      `${action} is for ${ACTIONS[action].approach}, and the clock is for ${approach}.`,
    ),
    faultIf(playing(scene, 'rival').length, ['people'], 'Influence has no rivals.'),
    faultIf(playing(scene, 'target').length > 1, ['people'], 'an attempt has only one Target.'),
  ];
  return { scene, faults: faults.flat() };
}

/** One list's cues, for the clocks that `scene` has. */
function readCues(list: CueListId, lines: Record<string, string>, scene: WrittenScene) {
  const size = CUE_LISTS[list].sizeIn(scene);
  const faults = faultIf(
    Object.keys(lines).length && !size && !CUE_LISTS[list].unclocked,
    [list],
    `these lines need a clock, so give clocks.${list}.`,
  );
  const cues = new Map<string, Cue>();
  // Reading stops early on a huge list. Two lines over the limit are enough to show that it is too long, even if one of
  // them is the last offer, which does not count towards the limit.
  for (const [key, text] of Object.entries(lines).slice(0, LONGEST_LIST + 2)) {
    const cue: Cue =
      key === LAST ? { on: 'last-offer', text } : { ...(size && { of: size }), ...momentAt(list, key), text };
    const refuseIf = (isAtFault: unknown, says: string) =>
      faults.push(...faultIf(isAtFault, [list, key], says));
    refuseIf(key === LAST && list !== 'terms', 'only terms can go under “last”.');
    refuseIf(list === 'days' && cue.of, 'must be a plain number of days.');
    refuseIf((cue.at ?? 0) > (cue.of ?? Infinity), `its clock only goes up to ${cue.of}.`);
    refuseIf(cues.has(cueId(cue)), `is the same place as ${cue.at} on this clock, which has a line already.`);
    cues.set(cueId(cue), cue);
  }
  return { cues: countedAlike([...cues.values()], list, size), faults };
}

const faultsOfPeople = ({ game, people }: Keys) =>
  people.flatMap(({ part, patience, persuasion }, at) => [
    ...faultIf(
      patience && (game === 'influence' || part === 'other'),
      ['people', at + 1, 'patience'],
      'only a negotiation’s Target or rival has Patience.',
    ),
    ...faultIf(
      persuasion && part !== 'rival',
      ['people', at + 1, 'persuasion'],
      'only a rival has a Persuasion Clock of their own. The Party’s is clocks.persuasion.',
    ),
  ]);

function sceneFrom(keys: Keys): Result<WrittenScene, Fault> {
  const { game, title, stakes, situation, summary, aliases, order, opening, failure } = keys;
  const others = keys as Record<string, unknown>;
  const party = partyIn(
    new URLSearchParams(PARTY_NAMES.flatMap((name) => (others[name] ? [[name, String(others[name])]] : []))),
  );
  if (!party.ok) return bad(...party.problems.map(({ name, says }) => ({ path: [name], says })));
  const shared: Shared = {
    ...{ title, stakes, situation, summary, aliases, ...(order !== undefined && { order }) },
    why: '',
    cues: [],
    play: keys.play.filter(({ tip }) => tip),
    party: party.value,
    people: withUnnamed(
      keys.people.filter(({ name, part, wants }) => name || wants || part !== 'other'),
      'target',
    ),
  };
  const { scene, faults } = 'clocks' in keys ? negotiationFrom(keys, shared) : influenceFrom(keys, shared);
  if (faults.length) return bad(...faults);

  const lists = cueListsFor(game).map((id) => readCues(id, others[id] as Record<string, string>, scene));
  const cues: Cue[] = [
    { on: 'opening', text: opening },
    { on: 'failure', text: failure },
    ...lists.flatMap((list) => list.cues),
  ];
  const whole = { ...scene, cues: cues.reduce(withCue, []) };
  const limit = limitPassedBy(whole);
  faults.push(
    ...faultIf(limit, limit?.key ? [limit.key] : [], limit?.says ?? ''),
    ...faultsOfPeople(keys),
    ...lists.flatMap((list) => list.faults),
    ...keys.play.flatMap(({ tip, rule }, at) => [
      ...faultIf(
        rule && !Object.hasOwn(TITLES, `${game}/${rule}`),
        ['play', at + 1, 'rule'],
        'this game has no rule with that id.',
      ),
      ...faultIf(rule && !tip, ['play', at + 1], 'needs a tip beside its rule.'),
    ]),
  );
  return faults.length ? bad(...faults.slice(0, MOST_FAULTS)) : good(whole);
}

const MOST_FAULTS = 8;

export function readScene(given: unknown): Result<WrittenScene, Fault> {
  if (!given || typeof given !== 'object' || Array.isArray(given))
    return bad({
      path: [],
      says: 'It is not a scene. A scene is made of keys such as “title:”, each on a line of its own.',
    });
  const isAttempt = ['clock', 'roll', ...cueListsFor('influence')].some((key) => key in given);
  const game = 'game' in given ? toId(String(given.game)) : isAttempt ? 'influence' : 'negotiation';
  if (game !== 'negotiation' && game !== 'influence')
    return bad({ path: ['game'], says: 'must be one of: negotiation, influence.' });
  const { success, output, issues } = v.safeParse(KEYS[game], { ...given, game });
  if (success) return sceneFrom(output);
  return bad(
    ...issues.slice(0, MOST_FAULTS).map(({ path = [], message }) => ({
      path: path.map(({ key }) => (typeof key === 'number' ? key + 1 : String(key))),
      says: `${message}.`,
    })),
  );
}
