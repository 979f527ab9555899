// A maintainer's drill, as docs/editing.md has it: reword a rule, insert one, change a number and publish an edition.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, open, test } from '../e2e/fixtures.ts';
import { expectNoViolations } from '../e2e/inspections.ts';
import { copyProject, run } from '../support/project-copy.js';
import { serve } from '../support/serve.js';

const REPOSITORY_URL = 'https://example.org/you/parley';

test.setTimeout(400_000);

function projectToEdit(name) {
  const project = copyProject(name);
  const path = (file) => join(project.root, file);
  function edit(file, from, to) {
    const text = readFileSync(path(file), 'utf8');
    expect(text, file).toContain(from);
    writeFileSync(path(file), text.replace(from, to));
  }
  const freeze = (...note) =>
    run(process.execPath, [resolve('lib/cli/edition.js'), ...note], { cwd: project.root });
  return { ...project, path, edit, freeze };
}

const failureOf = (building) =>
  building.then(
    () => '',
    ({ stdout, stderr }) => stdout + stderr,
  );

test('an erratum is published, and old links and numbers still tell the truth', async ({ page }) => {
  const { build, dist, path, edit, freeze } = projectToEdit('erratum');
  const before = JSON.parse(readFileSync('dist/rules.json', 'utf8'));
  const { number } = before.rules.find(({ id }) => id === 'influence/cooldown');
  const next = before.edition.number + 1;
  edit(
    'content/negotiation/rules/settling-early.mdx',
    'generally get worse terms',
    'usually get poorer terms',
  );
  edit('content/negotiation/rules/settling-early.mdx', 'want some guards', 'want *some* guards');
  edit('content/negotiation/rules/observers.mdx', '\n---\n', '\n---\n\n{/* Only markup. */}\n');
  writeFileSync(
    path('content/influence/rules/bribes.mdx'),
    '---\ntitle: Bribes\n---\n\nA bribe is a demand.\n',
  );
  edit(
    'content/influence/index.mdx',
    '<Rule id="influence/cooldown" />',
    '<Rule id="influence/bribes" />\n<Rule id="influence/cooldown" />',
  );
  edit('src/rules/influence/tables.ts', 'rating: 20', 'rating: 25');
  for (const file of ['_headers', '_redirects']) writeFileSync(path(`public/${file}`), '# For the host\n');
  await build();
  await freeze('Bribes, and a', 'harder Challenge.');
  edit('content/negotiation/rules/settling-early.mdx', 'usually get poorer', 'usually get meaner');
  await build({ REPOSITORY_URL });

  // These hosts keep their own files to themselves.
  for (const file of ['_headers', '_redirects']) rmSync(join(dist, file));
  expect(readFileSync(join(dist, 'sw.js'), 'utf8')).not.toMatch(/_headers|_redirects/);
  const host = await serve(dist);
  const read = (file) => readFileSync(join(dist, file), 'utf8');
  try {
    await open(page, `${host.origin}/changes/`);
    await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toContainText([
      `Since edition ${next}`,
      `Edition ${next}`,
    ]);
    const edition = page.locator(`#edition-${next}`);
    await expect(edition).toContainText(
      /harder Challenge.*Settling early.*Reworded.*Bribes.*Added.*Renumbered/s,
    );
    await expect(edition.locator('del')).toContainText(['generally', 'worse', '20']);
    await expect(edition.locator('ins')).toContainText(['usually', 'poorer', '25']);
    await expect(edition).not.toContainText('Observers');
    await expectNoViolations(page, 'changes');

    await open(page, `${host.origin}/negotiation/settling-early/`);
    await page.getByText(`Reworded since edition ${next}`).click();
    await expect(page.locator('.history')).toContainText(
      /removed: poorer.*added: meaner.*removed: worse.*first wording.*generally get worse/s,
    );
    await expect(page.getByRole('link', { name: 'Suggest a fix' })).toHaveAttribute(
      'href',
      `${REPOSITORY_URL}/blob/HEAD/content/negotiation/rules/settling-early.mdx`,
    );
    await expectNoViolations(page, 'a reworded rule');
    await open(page, `${host.origin}/influence/cooldown/`);
    await expect(page.locator('.history')).toContainText(`It was ${number}`);
    await open(page, `${host.origin}/influence/#${number}`);
    await expect(page.locator('#nearest a')).toContainText([
      `Bribes (${number})`,
      `Cooldown (once ${number}`,
    ]);
    await open(page, `${host.origin}/search/?q=influence+${number}`);
    await expect(page.locator('.hit')).toContainText([
      /Bribes/,
      new RegExp(`Cooldown.*was once ${number}`, 's'),
    ]);
    await open(page, `${host.origin}/negotiation/`);
    await expect(page.getByRole('link', { name: 'Reworded' })).toHaveAttribute(
      'href',
      /settling-early\/#history$/,
    );
    await open(page, `${host.origin}/negotiation/observers/`);
    await expect(page.locator('.history')).toHaveText('Suggest a fix');
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByText(new RegExp(`Edition ${next}, of .*, with later changes`))).toBeVisible();
  } finally {
    host.stop();
  }
  expect(JSON.parse(read('pages.json')).find(({ path }) => path === 'influence/cooldown/').numbers).toContain(
    number,
  );
  expect(JSON.parse(read('rules.json')).edition).toMatchObject({ number: next, changedSince: true });
  expect(read('negotiation.md')).toContain(`Edition ${next}, of`);
  for (const file of ['previews.json', 'rules.json']) expect(read(file), file).not.toContain('poorer');
  expect(JSON.parse(read('pagefind/lexicon.json')).words).not.toContain('poorer');

  await freeze();
  await build();
  expect(await failureOf(freeze())).toContain(`no text or number has changed since edition ${next + 1}`);
});

test('a number that breaks a worked example names the example and its step', async () => {
  const { build, edit } = projectToEdit('example');
  edit('src/rules/negotiation/amounts.ts', 'weakPatience: 2', 'weakPatience: 3');
  const said = await failureOf(build());
  expect(said).toMatch(/example of negotiation cannot be played at step 5, “Sela makes an offer”/);
  expect(said).not.toMatch(/chunks\/\S+\.mjs:\d/);
});

test('an id that has been published cannot vanish', async () => {
  const { build, edit } = projectToEdit('vanished');
  edit(
    'content/editions/1.yaml',
    '\nterms:\n',
    '\nterms:\n  influence--gone:\n    title: Gone\n    text: It was here.\n',
  );
  expect(await failureOf(build())).toMatch(/Edition 1 has these ids.*terms: influence--gone/s);
});
