import type { Plugin } from 'vite';
import { contentFiles } from './content-files.ts';

const MODULE = 'virtual:titles';

/** Gives widgets the titles of the rules and rulings that they can cite, without any MDX. */
export const titlesPlugin = (): Plugin => ({
  name: 'parley-titles',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load(moduleId) {
    if (moduleId !== `\0${MODULE}`) return null;
    const [rules, rulings] = [contentFiles('rules'), contentFiles('rulings')];
    for (const { path } of [...rules, ...rulings]) this.addWatchFile(path);
    const titles = rules.map(({ id, frontmatter }) => [id, frontmatter.title]);
    const facts = rulings.map(({ id, game, frontmatter: { title, assumes } }) => [
      id,
      { title, game, assumes },
    ]);
    return `export const TITLES = ${JSON.stringify(Object.fromEntries(titles))};
export const RULINGS = ${JSON.stringify(Object.fromEntries(facts))};`;
  },
});
