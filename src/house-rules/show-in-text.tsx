// Puts the table's answers into built text, which holds the defaults.
import { render, type ComponentChild } from 'preact';
import type { RulingId } from '@/rules/ids.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { assumptionInWords, BeforeDefault, GameRules } from './Answers.tsx';
import { queryFollowing, rulesOnShow } from './in-force.ts';
import { $ownRules } from './own.ts';
import { answerTo, brokenAssumptions, type TableRules } from './table-rules.ts';

const notes = new WeakMap<Element, { before?: Element; after?: Element }>();

/** Draws `content` next to an element, in place of whatever was drawn there before. */
function draw(where: 'before' | 'after', element: Element, content: ComponentChild) {
  const note =
    notes.get(element)?.[where] ?? document.createElement(element.tagName === 'SPAN' ? 'span' : 'div');
  if (!note.isConnected) element[where](note);
  notes.set(element, { ...notes.get(element), [where]: note });
  const query = (game: string) => queryFollowing(rulesOnShow(), $ownRules.get(), game);
  render(<LinkQuery.Provider value={query}>{content}</LinkQuery.Provider>, note);
}

const all = (scope: Element, selector: string) => [...scope.querySelectorAll<HTMLElement>(selector)];
const idsIn = (list = '') => list.split(' ') as RulingId[];

/** The rulings whose default is written somewhere in `scope`. */
export const rulingsWrittenIn = (scope: Element) =>
  all(scope, '[data-default]').flatMap(({ dataset }) => idsIn(dataset.default));

export function showInText(scope: Element, rules: TableRules) {
  const isAnswered = (id: RulingId) => !!answerTo(id, rules);
  for (const text of all(scope, '[data-default]')) {
    const ids = idsIn(text.dataset.default);
    const assumed = text.tagName === 'SPAN' ? [] : ids.flatMap((id) => brokenAssumptions(id, rules));
    text.classList.toggle('overruled', ids.some(isAnswered));
    draw('before', text, <BeforeDefault ids={ids} rules={rules} />);
    draw(
      'after',
      text,
      assumed.map((id) => <p class="house-note">{assumptionInWords(id, rules)}</p>),
    );
  }
  for (const card of all(scope, '.how-to-play')) {
    const game = card.closest<HTMLElement>('[data-game]')?.dataset.game ?? '';
    const except = rulingsWrittenIn(card.closest('.sheet') ?? card);
    draw(
      'before',
      card,
      <div class="house-note">
        <GameRules game={game} rules={rules} except={except} />
      </div>,
    );
  }
  for (const mark of all(scope, '[data-if-answered]'))
    mark.hidden = !idsIn(mark.dataset.ifAnswered).some(isAnswered);
}
