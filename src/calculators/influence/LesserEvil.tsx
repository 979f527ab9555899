import { lesserEvil } from '@/lib/inputs/influence.ts';
import { slugOf } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { LESSER_EVIL_QUESTION } from '@/ui/roll-labels.ts';
import { InputChoice } from '../shared/controls.tsx';
import { $query } from '@/address/query.ts';
import { approachChanges, pick } from './picks.ts';

export const LesserEvil = ({ rule }: { rule: RuleId }) => (
  <InputChoice
    within={slugOf(rule)}
    input={lesserEvil}
    legend={LESSER_EVIL_QUESTION}
    beside
    onPick={(answer) => pick(rule, [...approachChanges($query.get(), 'coercion'), [lesserEvil, answer]])}
  />
);
