// Brings the built text into line with the house rules. It is loaded only for a reader or a link that may have some.
import { render, type ComponentChild } from 'preact';
import { houseQuery, readHouseRules } from '@/lib/inputs/house-rules.ts';
import { cheatSheetHref, rulingHref } from '@/lib/links.ts';
import { differences, houseRuleIds, inForce, switchOf, type HouseRules } from '@/rules/house-rules.ts';
import { sizeAdvice } from '@/rules/negotiation/index.ts';
import { HouseRuleLine } from './HouseRuleLine.tsx';
import { $ownHouseRules } from '@/ui/own-house-rules.ts';
import { HouseNote } from './HouseNote.tsx';
import { $query } from '@/address/query.ts';

const all = <Found extends HTMLElement>(selector: string) => document.querySelectorAll<Found>(selector);

const notes = new Map<Element, Element>();

function noteBefore(element: Element, content: ComponentChild) {
  const note = notes.get(element) ?? document.createElement('div');
  if (!notes.has(element)) element.before(note);
  notes.set(element, note);
  render(content, note);
}

function followInCards(houseRules: HouseRules, faults: ReturnType<typeof readHouseRules>['faults']) {
  for (const card of all('.how-to-play')) {
    const { game = '' } = card.closest<HTMLElement>('[data-game]')?.dataset ?? {};
    // A calculator on the page reports on its own field.
    const own = faults.filter(
      ({ id }) => switchOf(id).game === game && !document.querySelector('.calculator'),
    );
    noteBefore(
      card,
      <>
        {own.map(({ problems }) => (
          <p class="house-note" role="alert">
            <b>{problems.join(' ')}</b> This page shows its default.
          </p>
        ))}
        <HouseNote game={game} houseRules={houseRules} rulings={houseRuleIds(game)} />
      </>,
    );
  }
}

function followInRulings(houseRules: HouseRules) {
  for (const id of houseRuleIds()) {
    const line = id in houseRules && (
      <>
        <div class="house-note">
          <HouseRuleLine id={id} houseRules={houseRules} />
        </div>
        <b>The default:</b>
      </>
    );
    for (const answer of all(`.question:has([href="${rulingHref(id)}"]) ~ p:nth-of-type(2)`))
      noteBefore(answer, line);
  }
}

/** The cheat sheet belongs to no game, so a link's picks would not follow the reader there. */
function carryToCheatSheet(houseRules: HouseRules) {
  const { game } = document.documentElement.dataset;
  const own = $ownHouseRules.get();
  const others = Object.entries(own).filter(([id]) => !houseRuleIds(game).some((each) => each === id));
  const isLinked = differences(houseRules, own, game).length > 0;
  for (const link of all<HTMLAnchorElement>(`a[href*="${cheatSheetHref()}"]`))
    link.search = isLinked ? String(houseQuery({ ...Object.fromEntries(others), ...houseRules })) : '';
}

function follow() {
  const { houseRules: named, faults } = readHouseRules($query.get());
  const houseRules = inForce(named);
  const isChanged = (id: string) => id in houseRules;

  followInCards(houseRules, faults);
  followInRulings(houseRules);
  carryToCheatSheet(houseRules);
  for (const line of all('[data-default]')) line.hidden = isChanged(line.dataset.default ?? '');
  for (const mark of all('[data-overruled]'))
    mark.hidden = !mark.dataset.overruled?.split(' ').some(isChanged);
  for (const advice of all('[data-size-advice]')) advice.textContent = sizeAdvice(houseRules);
}

$query.subscribe(follow);
