import type { Plugin } from 'vite';
import { contentFiles } from './content-files.ts';

const MODULE = 'virtual:titles';

/** Gives widgets the titles of the rules that they can cite, without any MDX. */
export const titlesPlugin = (): Plugin => ({
  name: 'parley-titles',
  resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
  load(moduleId) {
    if (moduleId !== `\0${MODULE}`) return null;
    const rules = contentFiles('rules');
    for (const { path } of rules) this.addWatchFile(path);
    const titles = Object.fromEntries(rules.map(({ id, frontmatter }) => [id, frontmatter.title]));
    return `export const TITLES = ${JSON.stringify(titles)};`;
  },
});
