import type { AstroIntegration } from 'astro';

/** Lets a page start an island with `client:calculator` or `client:table`. */
export const directives = (): AstroIntegration => ({
  name: 'parley-directives',
  hooks: {
    'astro:config:setup'({ addClientDirective }) {
      addClientDirective({ name: 'calculator', entrypoint: './src/calculators/shared/directive.ts' });
      addClientDirective({ name: 'table', entrypoint: './src/table/app/directive.ts' });
    },
  },
});
