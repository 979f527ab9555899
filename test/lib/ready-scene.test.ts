import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { readyScene } from '@/lib/ready-scene.ts';
import { newPerson } from '@/table/cast/people.ts';
import { fromReadyScene } from '@/table/model/from-ready-scene.ts';
import { table } from '../table/helpers.ts';

const read = (file) => parse(readFileSync(`content/scenes/${file}`, 'utf8'));

test.each(readdirSync('content/scenes'))(
  '%s goes on the table with its people, twice, and doubles none',
  (file) => {
    const ready = readyScene.parse(read(file));
    const gm = table().cast({ do: 'add', person: newPerson('finn', 'Finn', 'pc') });
    for (const label of ['Once', 'Twice'])
      expect(
        gm.act({ type: 'add', label, ...fromReadyScene(file, ready, gm.campaign.head) }).last.problem,
      ).toBeUndefined();
    expect(gm.campaign.head.cast.map(({ name }) => name)).toEqual([
      'Finn',
      ...ready.people.map(({ name }) => name),
    ]);
    expect(gm.campaign.trackers[0].notes).toContain(ready.failure);
  },
);

const [trial, con] = ['drowned-bell.yaml', 'ninth-heir.yaml'].map(read);

test.each([
  [{ ...trial, clocks: { ...trial.clocks, patience: 25 } }, 'patience must be a whole number from 1 to 24'],
  [{ ...trial, clocks: { ...trial.clocks, patience: 1 } }, 'can never fill'],
  [{ ...trial, terms: { 9: 'All of it' } }, 'more sections'],
  [{ ...trial, people: trial.people.slice(0, 1) }, 'A rival needs'],
  [{ ...trial, people: [] }, '"target"'],
  [{ ...con, roll: { ...con.roll, action: 'bluff' } }, 'coercion'],
  [{ ...con, clock: { ...con.clock, weight: 'trivial' } }, 'weight'],
])('a scene that the rules do not allow is refused with the cause (%#)', (scene, cause) => {
  expect(
    readyScene
      .safeParse(scene)
      .error.issues.map(({ message }) => message)
      .join(),
  ).toContain(cause);
});
