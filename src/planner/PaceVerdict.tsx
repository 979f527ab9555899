import type { Chances, TimeToFill } from '@/rules/influence/index.ts';
import { Headline } from '@/ui/Headline.tsx';
import { inExactPercent } from './chance.ts';
import { paceInWords } from './pace.ts';
import './verdict.css';

/** How long an Influence clock takes to fill, wherever that is shown. */
export const PaceVerdict = ({
  typical,
  slow,
  success,
  critical,
  aside,
}: TimeToFill & Chances & { aside?: string }) => (
  <div class="odds">
    <Headline>{typical ? `Typically ${paceInWords(typical)}` : 'It never fills'}</Headline>
    {slow && <p>Nine times in ten, it takes at most {paceInWords(slow)}.</p>}
    <p class="hint">
      If {inExactPercent(success)} of rolls succeed
      {critical > 0 && `, and ${inExactPercent(critical)} are critical`}. More PCs make it no faster. {aside}
    </p>
  </div>
);
