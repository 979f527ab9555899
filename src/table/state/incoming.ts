// What comes to the table from outside: the book's links, tracker links and files.
import { atom } from 'nanostores';
import type { Campaign } from '../model/campaign.ts';
import { $place, goTo } from './place.ts';

export interface Refusal {
  title: string;
  problems: string[];
}

/** `copies` are campaigns that this browser has outside its database. */
export type Offered = { file: File } | { packed: string } | { copies: Campaign[] } | Refusal;

/** The file or link that is being previewed. Nothing is added until the GM asks. */
export const $offered = atom<Offered | null>(null);

export function dismissOffered() {
  $offered.set(null);
  goTo($place.get(), 'replaceState');
}

export const NOT_LOADED = 'The scene could not be loaded. Check the connection.';

export const refuse = (problems: string[]) =>
  $offered.set({ title: 'This link could not start a scene', problems });
