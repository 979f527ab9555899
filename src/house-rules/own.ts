// The house rules that this browser has chosen. Only its reader's own tap changes them.
import { atom, onMount } from 'nanostores';
import { followStored, readStored, store } from '@/browser/stored.ts';
import { houseQuery, houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { inForce } from '@/rules/house-rules.ts';
import { areSameRules, isWordedRule, NO_HOUSE_RULES, type TableRules } from './table-rules.ts';

export interface OwnRules extends TableRules {
  /** The table's name. */
  name: string;
}

/** The same three keys under this prefix hold the rules that were last replaced. */
const EARLIER = 'earlier-';

export function wordedIn(text: string | null) {
  try {
    const rules: unknown = JSON.parse(text ?? '[]');
    return Array.isArray(rules) ? rules.filter(isWordedRule) : [];
  } catch {
    return [];
  }
}

const readRules = (prefix = ''): OwnRules => ({
  houseRules: houseRulesIn(new URLSearchParams(readStored(`${prefix}house-rules`) ?? '')),
  worded: wordedIn(readStored(`${prefix}worded-rules`)),
  name: readStored(`${prefix}table-name`) ?? '',
});

const storeRules = ({ houseRules, worded, name }: OwnRules, prefix = '') =>
  store(`${prefix}worded-rules`, worded.length ? JSON.stringify(worded) : null) &&
  store(`${prefix}house-rules`, String(houseQuery(houseRules)) || null) &&
  store(`${prefix}table-name`, name || null);

export const NO_OWN_RULES: OwnRules = { ...NO_HOUSE_RULES, name: '' };

export const $ownRules = atom(NO_OWN_RULES);

/** The rules that were last replaced as a whole, so that the reader can go back to them. */
export const $earlierRules = atom<OwnRules | null>(null);

/** False once a choice could not be stored. It then lasts as long as the page. */
export const $areRulesKept = atom(true);

function readStorage() {
  if (!$areRulesKept.get()) return;
  const stored = readRules();
  if (!areSameRules(stored, $ownRules.get()) || stored.name !== $ownRules.get().name) $ownRules.set(stored);
  $earlierRules.set(readStored(`${EARLIER}kept`) ? readRules(EARLIER) : null);
}

onMount($ownRules, () => {
  if (import.meta.env.SSR) return;
  readStorage();
  // Adding the same listener again changes nothing.
  followStored(readStorage);
});

export function chooseOwnRules(change: Partial<OwnRules>) {
  const chosen = { ...$ownRules.get(), ...change };
  $areRulesKept.set(storeRules(chosen));
  $ownRules.set({ ...chosen, houseRules: inForce(chosen.houseRules) });
}

/** Replaces all the rules, and keeps the old ones to go back to. */
export function replaceOwnRules(rules: Partial<OwnRules> & TableRules) {
  const earlier = $ownRules.get();
  if (storeRules(earlier, EARLIER)) store(`${EARLIER}kept`, 'yes');
  $earlierRules.set(earlier);
  chooseOwnRules({ houseRules: rules.houseRules, worded: rules.worded, name: rules.name || earlier.name });
}

/** Swaps the rules for the earlier ones, so that this too can be taken back. */
export function takeBackRules() {
  const earlier = $earlierRules.get();
  if (!earlier) return;
  replaceOwnRules(earlier);
  chooseOwnRules({ name: earlier.name });
}
