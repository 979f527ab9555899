import { $inputs } from '@/house-rules/in-force.ts';
import { lesserEvil } from '@/lib/inputs/influence.ts';
import { slugOf } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import { LESSER_EVIL_QUESTION } from '@/ui/roll-labels.ts';
import { InputChoice } from '../shared/controls.tsx';
import { approachChanges, pick } from './picks.ts';

export const LesserEvil = ({ rule }: { rule: RuleId }) => (
  <InputChoice
    within={slugOf(rule)}
    input={lesserEvil}
    legend={LESSER_EVIL_QUESTION}
    beside
    onPick={(answer) => pick(rule, [...approachChanges($inputs.get(), 'coercion'), [lesserEvil, answer]])}
  />
);
