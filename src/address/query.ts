import { atom } from 'nanostores';
import { on } from '@/browser/dom.ts';
import { houseParameters, houseQuery } from '@/lib/inputs/house-rules.ts';
import type { Input } from '@/lib/inputs/input.ts';
import { inForce, type Game, type HouseRules } from '@/rules/house-rules.ts';
import type { RuleId } from '@/rules/ids.ts';
import { $ownHouseRules, watchOwnHouseRules } from '@/ui/own-house-rules.ts';
import { hasPicks, readPicks } from './picks.ts';
import { throttle } from './throttle.ts';

/** The calculators' inputs, house rules among them. Once any is set, the address bar holds the same. */
export const $query = atom(new URLSearchParams());

/** What else the last pick had to change, said in the calculator where it was made. */
export const $knockOn = atom<{ rule: RuleId; says: string } | null>(null);

let hasInputs = false;

/** A link with inputs has its own house rules. Any other page follows the reader's, even once they add inputs. */
let followsReader = true;

function replaceAddress(hash = location.hash) {
  const url = Object.assign(new URL(location.href), { search: String($query.get()), hash });
  // Replacing keeps the Back button free of every tap.
  history.replaceState({ followsReader }, '', url);
}

const address = throttle(replaceAddress);

export const setAnchor = (hash: string) => replaceAddress(hash);

/** Null takes an input out of the link. */
export type InputChange = [Input<unknown>, string | null];

export function withInputs(query: URLSearchParams, changes: InputChange[]) {
  const changed = new URLSearchParams(query);
  for (const [{ name }, text] of changes) {
    if (text === null) changed.delete(name);
    else changed.set(name, text);
  }
  return changed;
}

export function setInputs(changes: InputChange[]) {
  hasInputs = true;
  // A house rule that is typed here is the link's own.
  if (changes.some(([{ name }]) => houseParameters().includes(name))) followsReader = false;
  $knockOn.set(null);
  $query.set(withInputs($query.get(), changes));
  address.request();
}

export const setInput = (input: Input<unknown>, text: string | null) => setInputs([[input, text]]);

function setHouseRules(houseRules: HouseRules) {
  const game = document.documentElement.dataset.game as Game | undefined;
  const inputs = [...$query.get()].filter(([name]) => !houseParameters().includes(name));
  const query = new URLSearchParams([...inputs, ...houseQuery(inForce(houseRules, game))]);
  if (String(query) === String($query.get())) return;
  $query.set(query);
  if (hasInputs) address.request();
}

/** Null goes back to the reader's own. */
export function playBy(houseRules: HouseRules | null) {
  followsReader = !houseRules;
  setHouseRules(houseRules ?? $ownHouseRules.get());
}

if (!import.meta.env.SSR) {
  watchOwnHouseRules();
  $query.set(readPicks());
  hasInputs = hasPicks();
  followsReader = history.state?.followsReader ?? !hasInputs;
  $ownHouseRules.subscribe((own) => followsReader && setHouseRules(own));
  // Going back to an earlier anchor must not bring back that entry's older inputs.
  addEventListener('popstate', () => hasInputs && address.request());
  // A link takes the picks along from the address.
  on('pointerdown', 'a', address.flushIfDue);
  on('focusin', 'a', address.flushIfDue);
}
