// What an empty part asks the GM, after the guides.
import type { CueList } from './outline.ts';

export const PROMPTS = {
  title: 'A title',
  stakes: 'In one line. The players see this.',
  situation: 'What is really going on? Only you see this.',
  opening: 'What do the players see and hear first? Give nothing away.',
  why: 'Why these sizes? (optional)',
  rollWhy: 'What could go wrong on a roll?',
  wants: 'What do they want? Say it in a sentence.',
  tip: 'What should you remember in play?',
  lastOffer: 'What would the players hate, but might take?',
  failure: 'If they fail, what happens next?',
};

export function promptFor({ id, size }: CueList, place: number) {
  if (id === 'rival') return 'What does the rival say or show?';
  if (id === 'timer')
    return place === size ? 'What happens when time is up?' : 'How can they tell that time is passing?';
  if (id === 'days') return 'Who arrives, or what changes?';
  if (id === 'ticks') return place === size ? 'How do they give in?' : 'How does their refusal change?';
  if (!place)
    return size ? 'What would they accept with nothing filled?' : 'What would they accept at the start?';
  return place === size ? 'What does a full clock win?' : 'What would they accept now, and at what price?';
}

/** The places that ask for a line before the GM has added any. */
export function promptedPlaces({ id, size }: CueList) {
  if (!size) return id === 'terms' ? [0, 1] : [];
  const places = {
    terms: [0, Math.round(size / 2), size],
    ticks: [Math.round(size / 2), size],
    rival: [1],
    timer: [size],
    days: [],
  };
  return [...new Set(places[id])];
}
