import type { Odds } from '@/rules/negotiation/index.ts';
import { Button } from '@/ui/Button.tsx';
import { Headline } from '@/ui/Headline.tsx';
import type { Plan, Sizes } from './plan.ts';
import type { Suggestion } from './sizes.ts';
import { assumptionsOf, figuresOf, inBrief, leadOf, lengthOf, sizesInWords } from './words.ts';
import './verdict.css';

/** A Negotiation's odds, wherever they are shown. `aside` adds to what they assume. */
export const Verdict = ({ plan, odds, aside }: { plan: Plan; odds: Odds; aside?: string }) => (
  <div class="odds">
    <Headline>{leadOf(plan.sizes, odds)}</Headline>
    <p>{figuresOf(plan, odds)}</p>
    <p class="hint">
      {assumptionsOf(plan)} {aside}
    </p>
  </div>
);

/** It offers sizes, and never changes one unasked. */
export const OfferedSizes = ({ sizes, odds, onTake }: Suggestion & { onTake: (sizes: Sizes) => void }) => (
  <div class="offered-sizes live">
    <Button onClick={() => onTake(sizes)}>Use {sizesInWords(sizes)}</Button>
    <p class="hint">
      {sizes.persuasion
        ? `${inBrief(sizes, odds)}, in ${lengthOf(odds)}.`
        : 'Then everyone is likely to speak.'}
    </p>
  </div>
);
