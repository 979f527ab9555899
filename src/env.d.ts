declare module 'virtual:titles' {
  import type { RuleId, RulingId } from '@/rules/ids.ts';

  export const TITLES: Record<RuleId | RulingId, string>;
}
