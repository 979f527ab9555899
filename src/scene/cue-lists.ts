// Each kind of cue that waits for a number: what it counts, and its words in the view, the editor and the journal.
import type { Game } from '@/rules/house-rules.ts';
import { count } from '@/rules/words.ts';
import { CUE_LIST_IDS, placed, textAt, type CueListId, type PlacedCue } from './cues.ts';
import { playing, segmentsOf, type WrittenScene } from './scene.ts';

interface CueList {
  game: Game;
  heading: string;
  /** The size of the clock that it counts, if the scene has that clock. */
  sizeIn: (scene: WrittenScene) => number | undefined;
  /** How the list counts when the scene has no such clock. This is left out for a list that needs its clock. */
  unclocked?: { question: string; most: number; prompted: number[] };
  when: (place: number, size?: number) => string;
  /** The question that an empty line shows to the GM. The questions follow the book's guides. */
  prompt: (place: number, size?: number) => string;
  /** The places on the clock at which the editor offers an empty line without being asked. */
  prompted: (size: number) => number[];
}

const half = (size: number) => Math.round(size / 2);

export const CUE_LISTS: Record<CueListId, CueList> = {
  terms: {
    game: 'negotiation',
    heading: 'The terms',
    sizeIn: (scene) => ('clocks' in scene ? scene.clocks.persuasion : undefined),
    unclocked: { question: 'After how many successes?', most: 24, prompted: [0, 1] },
    when(place, size) {
      if (size) return place ? `With ${place} of ${size} filled` : 'With nothing filled';
      return place ? `After ${place} ${place === 1 ? 'success' : 'successes'}` : 'Opening terms';
    },
    prompt(place, size) {
      if (!place) return `What would they accept ${size ? 'with nothing filled' : 'at the start'}?`;
      return place === size
        ? 'What does a full clock win?'
        : 'What would they accept now, and at what price?';
    },
    prompted: (size) => [0, half(size), size],
  },
  rival: {
    game: 'negotiation',
    heading: 'The rival’s moves',
    sizeIn: (scene) => playing(scene, 'rival')[0]?.persuasion,
    when: (place, size) => `Rival at ${place} of ${size}`,
    prompt: () => 'What does the rival say or show?',
    prompted: () => [1],
  },
  timer: {
    game: 'negotiation',
    heading: 'As time runs out',
    sizeIn: (scene) => ('clocks' in scene ? scene.clocks.timer : undefined),
    when: (place, size) => `Timer at ${place} of ${size}`,
    prompt: (place, size) =>
      place === size ? 'What happens when time is up?' : 'How can they tell that time is passing?',
    prompted: (size) => [size],
  },
  ticks: {
    game: 'influence',
    heading: 'As the clock fills',
    // A clock with no segments counts as size 1, so that a cue can wait for the one success that it needs.
    sizeIn: (scene) => ('clock' in scene ? Math.max(1, segmentsOf(scene)) : undefined),
    when: (place, size) => (size === 1 && place ? 'On the success' : `At ${count(place, 'tick')}`),
    prompt: (place, size) => (place === size ? 'How do they give in?' : 'How does their refusal change?'),
    prompted: (size) => [half(size), size],
  },
  days: {
    game: 'influence',
    heading: 'As the days pass',
    sizeIn: () => undefined,
    unclocked: { question: 'Days after the first roll', most: 9999, prompted: [] },
    when: (place) => (place ? `${count(place, 'day')} after the first roll` : 'At the first roll'),
    prompt: () => 'Who arrives, or what changes?',
    prompted: () => [],
  },
};

export const cueListsFor = (game: Game) => CUE_LIST_IDS.filter((id) => CUE_LISTS[id].game === game);

/** The lists that this scene has the clocks for. */
export const cueListsOf = (scene: WrittenScene) =>
  cueListsFor(scene.game)
    .map((id) => {
      const { heading, sizeIn } = CUE_LISTS[id];
      const isOneOfSeveral = id === 'rival' && playing(scene, 'rival').length > 1;
      return { id, heading: isOneOfSeveral ? 'The first rival’s moves' : heading, size: sizeIn(scene) };
    })
    .filter(({ id, size }) => size || CUE_LISTS[id].unclocked);

export const whenInWords = (list: CueListId, place: number, size?: number) =>
  Number.isInteger(place) ? CUE_LISTS[list].when(place, size) : 'Part of the way';

export const LAST_OFFER_IN_WORDS = 'Last offer, when Patience is full';

/**
 * When a cue falls due, in words. If a clock has shrunk, several terms can land on one place. The Party then earns only
 * the best of them, so the others are marked as outdone.
 */
export const whenOf = (list: CueListId, size: number | undefined, { place }: PlacedCue, next?: PlacedCue) =>
  whenInWords(list, place, size) +
  (list === 'terms' && next?.place === place ? ', but better terms fall on the same section' : '');

/** A list as it is read. The terms end with the last offer. */
export const linesOf = (
  { cues }: Pick<WrittenScene, 'cues'>,
  { id, size }: { id: CueListId; size?: number },
) =>
  [
    ...placed(cues, id, size).map((each, at, all) => ({
      when: whenOf(id, size, each, all[at + 1]),
      text: each.text,
    })),
    { when: LAST_OFFER_IN_WORDS, text: id === 'terms' ? textAt(cues, { on: 'last-offer' }) : '' },
  ].filter(({ text }) => text);
