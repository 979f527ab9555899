import { parseFrontmatter } from '@astrojs/markdown-remark';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Plugin } from 'vite';
import { RULE_IDS, RULING_IDS } from '../rules/ids.ts';

const MODULE = 'virtual:titles';

/** Gives widgets the titles of what they can cite, without any of the MDX. */
export function titlesPlugin(): Plugin {
  return {
    name: 'parley-titles',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(moduleId) {
      if (moduleId !== `\0${MODULE}`) return null;
      const games = readdirSync('content');
      const candidates = [
        ...RULE_IDS.map((id) => ({ id, paths: [`content/${id.replace('/', '/rules/')}.mdx`] })),
        ...RULING_IDS.map((id) => ({ id, paths: games.map((game) => `content/${game}/rulings/${id}.mdx`) })),
      ];
      const titles = candidates.map(({ id, paths }) => {
        const path = paths.find((candidate) => existsSync(candidate));
        if (!path) throw new Error(`src/rules/ids.ts lists "${id}", but there is no ${paths.join(' or ')}.`);
        this.addWatchFile(resolve(path));
        return [id, parseFrontmatter(readFileSync(path, 'utf8')).frontmatter.title];
      });
      return `export const TITLES = ${JSON.stringify(Object.fromEntries(titles))};`;
    },
  };
}
