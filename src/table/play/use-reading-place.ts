// The story stays where it is being read. It goes to its end when this GM's own tap adds to it.
import { useStore } from '@nanostores/preact';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { $lastStep } from '../state/campaigns.ts';

/** For each tracker that was closed while scrolled up: how many pixels its story was from the end. */
const leftAt = new Map<string, number>();

/** A story within this many pixels of its end counts as at the end, because zooming leaves fractional positions. */
const SLACK = 4;

const fromEnd = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement) =>
  scrollHeight - scrollTop - clientHeight;

interface Story {
  id: string;
  /** It changes whenever something is added to the story's end, or taken from it. */
  contents: string;
  /** How many earlier entries the GM has asked for. */
  earlier: number;
  /** Nothing has been played, so the story is read from its first cue. */
  isFresh: boolean;
}

export function useReadingPlace(scroller: RefObject<HTMLElement>, { id, contents, earlier, isFresh }: Story) {
  const lastStep = useStore($lastStep);
  const state = useRef({
    lastStep,
    distance: leftAt.get(id) ?? 0,
    seen: new WeakSet<Element>(),
    isNew: true,
  }).current;

  function keepDistance() {
    const story = scroller.current;
    if (story) story.scrollTop = story.scrollHeight - story.clientHeight - state.distance;
  }

  /** Shows the end, unless that would cut the top off a cue that has just come. */
  function showWhatIsNew(story: HTMLElement, cues: Element[]) {
    story.scrollTop = story.scrollHeight;
    const cut = story.getBoundingClientRect().top - (cues[0]?.getBoundingClientRect().top ?? Infinity);
    if (cut > 0) story.scrollTop -= cut + SLACK;
  }

  useLayoutEffect(() => {
    const story = scroller.current;
    if (!story) return;
    const cues = [...story.querySelectorAll('.cue')].filter((cue) => !state.seen.has(cue));
    for (const cue of cues) state.seen.add(cue);
    if (state.isNew && (leftAt.has(id) || !isFresh)) keepDistance();
    else if (lastStep !== state.lastStep || state.distance < SLACK) showWhatIsNew(story, cues);
    Object.assign(state, { isNew: false, distance: fromEnd(story) });
  }, [contents]);

  useLayoutEffect(() => void (state.lastStep = lastStep));

  useLayoutEffect(keepDistance, [earlier]);

  useLayoutEffect(() => {
    const story = scroller.current;
    if (!story) return undefined;
    const note = () => (state.distance = fromEnd(story));
    story.addEventListener('scroll', note);
    story.addEventListener('toggle', note, true);
    // When the dock or a keyboard shrinks the story, it stays at its end, unless a field in it is being typed in.
    const resizing = new ResizeObserver(
      () => state.distance < SLACK && !story.matches(':has(:is(input, textarea):focus)') && keepDistance(),
    );
    resizing.observe(story);
    return () => {
      resizing.disconnect();
      if (state.distance < SLACK) leftAt.delete(id);
      else leftAt.set(id, state.distance);
    };
  }, []);
}
