import { fromHtml } from 'hast-util-from-html';
import { select } from 'hast-util-select';
import { toText } from 'hast-util-to-text';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { $query } from '@/address/query.ts';
import * as influence from '@/calculators/influence/index.ts';
import { INPUT_NAMES } from '@/lib/inputs/names.ts';
import * as negotiation from '@/calculators/negotiation/index.ts';

// Rendered to text, a calculator would stop at the defaults that a built page holds.
vi.mock('@/ui/use-after-hydration.ts', () => ({ useAfterHydration: (store) => store.get() }));
vi.stubGlobal('requestAnimationFrame', () => 0);
vi.stubGlobal('document', {
  documentElement: { dataset: { inputs: Object.values(INPUT_NAMES).flat().join(' ') } },
});

function resultOf(name, search) {
  $query.set(new URLSearchParams(search));
  return select('.result', fromHtml(render(h({ ...influence, ...negotiation }[name]))));
}

test.each([
  ['PersuasionClock', 'demand=trivial', '“trivial”'],
  ['RiskPicker', 'risk=constructor', '“constructor”'],
  ['RiskPicker', 'risk=safe&risk=risky', '“safe & risky”'],
  ['WholeRoll', 'challenge=<img src=x>', '“<img src=x>”'],
  ['Cooldown', 'hours=-1', 'Hours can’t be “-1”'],
  ['Cooldown', 'segments=3', '“3”'],
  ['Planner', 'sizing-patience=1e9', '“1e9”'],
  ['Clocks', 'patience=&persuasion=3', 'Patience size is empty'],
  ['Clocks', 'checks=success,oops', '“oops”'],
  ['Rivals', 'party-filled=7', '“7”'],
])('%s names the bad value in %s, and gives no answer', (name, search, named) => {
  const result = resultOf(name, search);
  expect(toText(select('[role=status]', result))).toContain(named);
  expect(select('.headline, .read-aloud', result)).toBeUndefined();
});
