import { readStored } from '@/browser/stored.ts';
import { houseRulesHref } from '@/lib/links.ts';
import type { Game } from '@/rules/house-rules.ts';
import type { RulingId } from '@/rules/ids.ts';
import { useAfterHydration } from '@/ui/use-after-hydration.ts';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { $rulesInForce, followOwnRules } from './in-force.ts';
import { NotKept } from './NotKept.tsx';
import { $ownRules, chooseOwnRules, NO_OWN_RULES } from './own.ts';
import { AddedRulesControl, AnswerControl } from './RulesForm.tsx';
import { answerTo, type TableRules } from './table-rules.ts';

function choose(rules: TableRules) {
  chooseOwnRules(rules);
  // The reader has just asked to see this answer, whatever the link that they came by.
  followOwnRules();
}

/** Under a ruling: this browser's own answer to it. */
export function Chooser({ id }: { id: RulingId }) {
  const own = useAfterHydration($ownRules, NO_OWN_RULES);
  const isOther = answerTo(id, useAfterHydration($rulesInForce, own)) !== answerTo(id, own);
  return (
    <div ref={useTranslationGuard()} class="chooser live screen-only">
      <AnswerControl id={id} legend="At your table" rules={own} onChange={choose} />
      <NotKept />
      {isOther && (
        <p class="hint">
          The text above follows the link that you came by. This sets the book’s own answer, on this device.
        </p>
      )}
      {!isOther && answerTo(id, own) && (
        <p class="hint">
          It is in <a href={houseRulesHref()}>Our table’s rules</a>, on this device.
          {readStored('place') !== null &&
            ' A campaign that has begun keeps its own rules, and the table says when they differ.'}
        </p>
      )}
    </div>
  );
}

/** After a game's rulings: the rules that this browser has added to it. */
export function RuleAdder({ game }: { game: Game }) {
  return (
    <div ref={useTranslationGuard()} class="live">
      <AddedRulesControl game={game} rules={useAfterHydration($ownRules, NO_OWN_RULES)} onChange={choose} />
      <NotKept />
    </div>
  );
}
