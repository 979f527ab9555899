declare module 'virtual:titles' {
  import type { Game } from '@/rules/house-rules.ts';
  import type { RuleId, RulingId } from '@/rules/ids.ts';

  export const TITLES: Record<RuleId, string>;
  export const RULINGS: Record<RulingId, { title: string; game: Game; assumes?: RulingId[] }>;
}

/** src/browser/head.js, minified. */
declare const HEAD_SCRIPT: string;
