import { lesserEvil } from '@/stores/influence-inputs.ts';
import { pickApproach } from '@/stores/influence-picks.ts';
import { InputChoice } from '../calculator/controls.tsx';
import { LESSER_EVIL_QUESTION } from '../whole-roll/labels.ts';

export const LesserEvil = ({ within }: { within: string }) => (
  <InputChoice
    within={within}
    input={lesserEvil}
    legend={LESSER_EVIL_QUESTION}
    onPick={(answer) => pickApproach('coercion', [lesserEvil, answer])}
  />
);
