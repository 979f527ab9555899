import { useState } from 'preact/hooks';
import { copy } from '@/share/copy.ts';
import { readStored, store } from '@/browser/stored.ts';
import { plain } from '@/share/chat.ts';
import { houseParameters, houseQuery, readHouseRules } from '@/lib/inputs/house-rules.ts';
import { href, houseRulesHref } from '@/lib/links.ts';
import { parseQuery } from '@/lib/parse-query.ts';
import { differences, houseRuleInWords, inForce, switchOf, type HouseRules } from '@/rules/house-rules.ts';
import { capitalise, inSentence } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { HouseRuleLine } from './HouseRuleLine.tsx';
import { $ownHouseRules, chooseHouseRules } from '@/ui/own-house-rules.ts';
import { Problems } from '@/ui/Problems.tsx';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { useAfterHydration } from '@/address/use-query.ts';
import { NOT_KEPT } from './Chooser.tsx';

const NAME = 'table';

/** The name comes first, since a chat's punctuation is taken off the end of a link. */
function linkTo(houseRules: HouseRules, name: string) {
  const query = new URLSearchParams([[NAME, name], ...houseQuery(houseRules)]);
  return location.origin + houseRulesHref(String(query));
}

function inChat(houseRules: HouseRules, name: string) {
  const lines = differences(houseRules, {}).map(
    (id) => `- ${capitalise(switchOf(id).game)}: ${houseRuleInWords(id, houseRules)}.`,
  );
  const heading = `**Our table’s rules${name && `: ${plain(name)}`}**`;
  return [heading, lines.join('\n') || 'We play by the defaults.', `<${linkTo(houseRules, name)}>`].join(
    '\n\n',
  );
}

function Differences({ houseRules }: { houseRules: HouseRules }) {
  const ids = differences(houseRules, {});
  if (!ids.length) return <p>No house rules: every ruling has its default.</p>;
  return (
    <>
      {[...new Set(ids.map((id) => switchOf(id).game))].map((game) => (
        <section data-game={game}>
          <h2 class="eyebrow">{capitalise(game)}</h2>
          {differences(houseRules, {}, game).map((id) => (
            <div class="house-note">
              <HouseRuleLine id={id} houseRules={houseRules} />
              <p class="hint">In place of: {houseRuleInWords(id, {})}.</p>
            </div>
          ))}
        </section>
      ))}
    </>
  );
}

function Telling({ houseRules, linkedName }: { houseRules: HouseRules; linkedName: string }) {
  const [name, setName] = useState(linkedName || (readStored('table-name') ?? ''));
  const short = inSentence(name);

  function rename(text: string) {
    setName(text);
    store('table-name', text || null);
  }

  return (
    <section class="stack">
      <h2>Tell your players</h2>
      <Field label="Your table’s name (optional)" value={name} onText={rename} />
      <div class="buttons">
        <Button kind="primary" onClick={() => copy(linkTo(houseRules, short), 'Link')}>
          Copy link
        </Button>
        <Button onClick={() => copy(inChat(houseRules, short), 'Text')}>Copy as text</Button>
      </div>
    </section>
  );
}

/** The house rules in its link or, with none, this browser's own. It changes nothing until asked. */
export function TableRules() {
  const own = useAfterHydration($ownHouseRules, $ownHouseRules.get());
  const [isKept, setKept] = useState(true);
  const names = [NAME, ...houseParameters()];
  const query = parseQuery(location.search, names);
  const isLink = names.some((name) => query.has(name));
  const linked = readHouseRules(query);
  const shown = isLink ? inForce(linked.houseRules) : own;
  const name = inSentence(query.get(NAME) ?? '');
  const isInUse = !differences(shown, own).length;
  const hasOwn = differences(own, {}).length > 0;
  const standing = isInUse
    ? 'The calculators, cards and cheat sheet on this device follow these.'
    : `This device has ${hasOwn ? 'other house rules' : 'the defaults'} now.`;
  const problems = linked.faults.flatMap((fault) => fault.problems);

  return (
    <div ref={useTranslationGuard()} class="table-rules">
      {name && <p class="lede">{name}</p>}
      {problems.length > 0 ? (
        <div role="alert">
          <Problems problems={problems} />
          <p>Nothing was changed. Ask your GM for the link again.</p>
        </div>
      ) : (
        <>
          <Differences houseRules={shown} />
          <div class="buttons">
            {isLink && (
              <Button kind="primary" off={isInUse} onClick={() => setKept(chooseHouseRules(shown))}>
                Use these on this device
              </Button>
            )}
            <Button off={!hasOwn} onClick={() => chooseHouseRules({})}>
              Use the defaults
            </Button>
          </div>
          <p class={isKept ? 'hint' : 'problem'} role="status">
            {isKept ? standing : NOT_KEPT} <a href={href('rulings/')}>See all the rulings</a>
          </p>
          <Telling houseRules={shown} linkedName={name} />
        </>
      )}
    </div>
  );
}
