import { formatChance } from '@/lib/format-chance.ts';
import { oddsInWords, winInWords } from '@/planner/words.ts';
import { EVEN_CHANCES, type Chances, type Odds, type Race } from '@/rules/negotiation/index.ts';
import { Headline } from '@/ui/Headline.tsx';

function chancesInWords({ success, strong, weak }: Chances) {
  const performances =
    strong || weak ? `${formatChance(strong)} Strong and ${formatChance(weak)} Weak` : 'none Strong or Weak';
  return `If ${success === EVEN_CHANCES.success ? 'half' : formatChance(success)} of all Checks succeed, ${performances}`;
}

export const Verdict = ({ odds: found, race, chances }: { odds: Odds; race: Race; chances: Chances }) => (
  <>
    <Headline note={chancesInWords(chances)}>{winInWords(found)}</Headline>
    <p class="in-words">{oddsInWords(found, race)}</p>
  </>
);
