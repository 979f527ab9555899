import { expect, test } from 'vitest';
import { readHouseRules } from '@/lib/inputs/house-rules.ts';
import { DURATION, waitingClockInputs } from '@/lib/inputs/influence.ts';
import { readAll } from '@/lib/inputs/input.ts';
import { INPUT_NAMES } from '@/lib/inputs/names.ts';
import { readQuery } from '@/lib/read-query.ts';

function cooldownOf(search) {
  const query = readQuery(search, INPUT_NAMES.influence);
  const reading = readAll(query, { ...waitingClockInputs(query), ...DURATION });
  return (
    [...(reading.problems ?? []), ...readHouseRules(query).faults.flatMap(({ problems }) => problems)][0] ??
    reading.value
  );
}

test.each([
  'h',
  'hou',
  'hours',
  'hours=',
  'hours&days=1',
  'huors=30',
  'hrs=30',
  'HOUSR=30',
  'hours…',
  'hours.',
])('a link that ends in &%s says that Hours is missing', (end) => {
  expect(cooldownOf(`?demand=severe&${end}`)).toMatch(/^Hours is missing/);
});

test('a link that is cut anywhere inside an input gives no answer', () => {
  const link = '?demand=severe&approach=persuasion&hours=5&failure-counts=no';
  for (let length = 2; length < link.length; length++) {
    const isBetweenInputs = link[length] === '&' || link[length - 1] === '&';
    expect(typeof cooldownOf(link.slice(0, length)), link.slice(0, length)).toBe(
      isBetweenInputs ? 'object' : 'string',
    );
  }
});

test.each(
  'fbclid=x gclid=x utm_source=a&utm_medium=b&utm_term= si=x s=20&t=x ref=a ref_src=a igshid=x mc_cid=x share_id=x context=3 rdt=1 source=x amp embed _ga=1 msclkid=x feature=share usp=sharing trk=x'.split(
    ' ',
  ),
)('%s is harmless', (tracking) => {
  expect(cooldownOf(`?demand=severe&hours=20&${tracking}`)).toEqual(cooldownOf('?demand=severe&hours=20'));
});

test('an empty time before the end of a link is 0, and a name cut short is still read', () => {
  expect(cooldownOf('?days=&deman=severe&hour=3')).toMatchObject({ days: 0, weight: 'severe', hours: 3 });
});
