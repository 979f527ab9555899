import { readFileSync } from 'node:fs';

/** A set of queries in test/fixtures/, each with the pages that answer it, and perhaps the row of a table. */
export const readQueries = (file) =>
  readFileSync(`test/fixtures/${file}`, 'utf8')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) => line.split('\t'))
    .map(([query, pages, row]) => ({ query, pages: pages.trim().split(' '), row }));
