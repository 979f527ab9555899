// Everything that a page needs of house rules. It is loaded only where the reader or the link may have some.
import { render } from 'preact';
import { afterFrame } from '@/browser/after-frame.ts';
import { byId } from '@/browser/dom.ts';
import { houseQuery } from '@/lib/inputs/house-rules.ts';
import { howToPlayHref, rulingHref, withQuery } from '@/lib/links.ts';
import { inForce, isHouseRule, type Game, type HouseRules } from '@/rules/house-rules.ts';
import { capitalise } from '@/rules/words.ts';
import type { Amendment } from '@/share/texts.ts';
import { aroundDefault, listOfRules, namedAnswer } from './as-text.ts';
import { carryRules } from './carry-rules.ts';
import { $rulesInForce, pageGame, rulesOnShow } from './in-force.ts';
import { OtherRules } from './OtherRules.tsx';
import { $ownRules } from './own.ts';
import { linkToRules } from './rules-link.ts';
import { rulingsWrittenIn, showInText } from './show-in-text.tsx';
import { addedRules, answerTo, areSameRules, GAMES, rulingsOf, type TableRules } from './table-rules.ts';
import './house-note.css';

async function showSizeAdvice(houseRules: HouseRules) {
  const advice = document.querySelector('[data-size-advice]');
  if (advice) advice.textContent = (await import('@/rules/negotiation/sizing.ts')).sizeAdvice(houseRules);
}

function followOnPage() {
  const main = byId('main');
  let shown: TableRules | undefined;
  $rulesInForce.subscribe((rules) => {
    // Most changes of input leave the rules as they were.
    if (shown && areSameRules(shown, rules)) return;
    shown = rules;
    showInText(main, rules);
    void showSizeAdvice(rules.houseRules);
  });
  carryRules();
  $rulesInForce.listen(() => afterFrame(carryRules));
  render(<OtherRules />, main.insertBefore(document.createElement('div'), main.firstChild));
}

if (pageGame() || document.querySelector('[data-default], .link-list')) followOnPage();

export const amendPreview = (preview: Element) => showInText(preview, rulesOnShow());

export { addressOnShow } from './carry-rules.ts';

/** The table's own words, for search: each with the address of its ruling, or of its game's card for one that was added. */
export const ownWords = () =>
  rulesOnShow().worded.map((rule) => ({
    ...rule,
    url: rule.ruling && !addedRules([rule]).length ? rulingHref(rule.ruling) : howToPlayHref(rule.game),
  }));

/** What search shows before a ruling's default, by the ruling's address. */
export function answerAt(url: string) {
  const id = rulingsOf().find((each) => rulingHref(each) === url);
  return id ? answerTo(id, rulesOnShow()) : null;
}

/** What a copied link and quote need, to carry the house rules that are on show. */
export async function amendShared(address: string, shared: Element): Promise<Amendment> {
  const rules = $rulesInForce.get();
  const ids = rulingsWrittenIn(shared);
  const game = shared.closest<HTMLElement>('[data-game]')?.dataset.game as Game;
  const link = location.origin + withQuery(address, String(houseQuery(inForce(rules.houseRules, game))));
  const ruling = ids.find((id) => rulingHref(id) === address);
  if (!ruling)
    return {
      link,
      before: [],
      after: ids
        .filter((id) => answerTo(id, rules))
        .map((id) => `**House rule** on ${namedAnswer(id, rules)}`),
    };
  // Rules in words show from a link only on the page of the table's rules.
  const isWorded = !isHouseRule(ruling) && answerTo(ruling, rules);
  return {
    link: isWorded ? await linkToRules({ ...$ownRules.get(), ...rules }, ruling) : link,
    ...aroundDefault(ruling, rules),
  };
}

/** A chapter's Markdown, with the table's rules after its title, and each answer under its ruling's heading. */
export function amendChapter(markdown: string) {
  const rules = $rulesInForce.get();
  const game = GAMES.find((each) => markdown.startsWith(`# ${capitalise(each)}`)) ?? '';
  const list = listOfRules(rules, game);
  if (!list.length) return markdown;
  return markdown
    .split(/^(?=#)/m)
    .map((section, index) => {
      if (!index) return `${section}## House rules\n\n${list.join('\n')}\n\n`;
      const [heading = '', ...text] = section.trim().split('\n\n');
      const id = rulingsOf(game).find((each) => heading.endsWith(`${rulingHref(each)})`));
      const { before = [], after = [] } = id ? aroundDefault(id, rules) : {};
      return `${[heading, ...before, ...text, ...after].join('\n\n')}\n\n`;
    })
    .join('');
}
