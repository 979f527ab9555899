import type { AstroIntegration } from 'astro';
import { writeFileSync } from 'node:fs';
import { contentFiles } from './content-files.ts';

const union = (kind: 'rules' | 'rulings') =>
  contentFiles(kind)
    .map(({ id }) => `\n  | '${id}'`)
    .join('');

/** Writes the ids in `content/` as types, so that the compiler refuses to cite a rule that has no text. */
export const writeIds = (): AstroIntegration => ({
  name: 'parley-ids',
  hooks: {
    'astro:config:setup': () =>
      writeFileSync(
        'src/rules/ids.ts',
        `// Do not edit: every build writes this from the files in content/.

export type RuleId =${union('rules')};

export type RulingId =${union('rulings')};
`,
      ),
  },
});
