// `npm run edition -- "A note"` freezes the text that has just been built as the next edition.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { stringify } from 'yaml';
import { EDITIONS_FOLDER, wordingsOf } from './wording.ts';

const book = JSON.parse(readFileSync('dist/rules.json', 'utf8'));
const { number, changedSince } = book.edition;

if (changedSince) {
  const path = `${EDITIONS_FOLDER}/${number + 1}.yaml`;
  const note = process.argv.slice(2).join(' ').trim() || undefined;
  // Sweden writes a date as 2026-12-31. Unlike toISOString, this gives the local day.
  const edition = { date: new Date().toLocaleDateString('sv'), note, ...wordingsOf(book) };
  mkdirSync(EDITIONS_FOLDER, { recursive: true });
  writeFileSync(
    path,
    `# Written by "npm run edition". Once it is published, change only its note.\n${stringify(edition, { lineWidth: 110 })}`,
    { flag: 'wx' },
  );
  console.log(`Wrote ${path}. Commit it, and then build and publish the site.`);
} else {
  console.error(`No edition was made, because no text or number has changed since edition ${number}.`);
  process.exitCode = 1;
}
