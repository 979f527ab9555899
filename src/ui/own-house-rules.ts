// The house rules that this browser last chose, or last opened at the table.
import { atom } from 'nanostores';
import { followStored, readStored, store } from '@/browser/stored.ts';
import { houseQuery, houseRulesIn } from '@/lib/inputs/house-rules.ts';
import { differences, inForce, type HouseRules } from '@/rules/house-rules.ts';

const read = () => houseRulesIn(new URLSearchParams(readStored('house-rules') ?? ''));

export const $ownHouseRules = atom<HouseRules>({});

function update() {
  const stored = read();
  if (differences(stored, $ownHouseRules.get()).length) $ownHouseRules.set(stored);
}

export function watchOwnHouseRules() {
  update();
  followStored(update);
}

/** False if they will last only as long as this page. */
export function chooseHouseRules(houseRules: HouseRules) {
  $ownHouseRules.set(inForce(houseRules));
  return store('house-rules', String(houseQuery(houseRules)) || null);
}
