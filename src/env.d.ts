declare module 'virtual:titles' {
  import type { RuleId, RulingId } from '@/rules/ids.ts';

  export const TITLES: Record<RuleId | RulingId, string>;
}

/** src/browser/head.js, minified. astro.config.mjs puts its hash in the Content-Security-Policy. */
declare const HEAD_SCRIPT: string;
