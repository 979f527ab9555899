import { useStore } from '@nanostores/preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { RULINGS } from 'virtual:titles';
import { holdStill } from '@/browser/hold-still.ts';
import { href, rulingHref } from '@/lib/links.ts';
import type { Result } from '@/lib/result.ts';
import { inSentence } from '@/rules/words.ts';
import { copy } from '@/share/copy.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { Button } from '@/ui/Button.tsx';
import { Field } from '@/ui/Field.tsx';
import { Problems } from '@/ui/Problems.tsx';
import { useTranslationGuard } from '@/ui/use-translation-guard.ts';
import { HouseAnswer } from './Answers.tsx';
import { rulesInChat } from './as-text.ts';
import { queryFollowing } from './in-force.ts';
import { NotKept } from './NotKept.tsx';
import {
  $earlierRules,
  $ownRules,
  chooseOwnRules,
  replaceOwnRules,
  takeBackRules,
  type OwnRules,
} from './own.ts';
import { linkToRules, RULING, rulesInLink } from './rules-link.ts';
import { RulesForm } from './RulesForm.tsx';
import { RulesList } from './RulesList.tsx';
import { answeredRulings, areSameRules, hasHouseRules, rulesNotIn } from './table-rules.ts';
import './table-rules.css';

function TellPlayers({ rules }: { rules: OwnRules }) {
  // Safari copies only straight after a tap, so the link is made beforehand.
  const link = useMemo(() => linkToRules(rules), [rules]);
  return (
    <div class="buttons">
      <Button onClick={async () => copy(await link, 'Link')}>Copy link</Button>
      <Button onClick={async () => copy(rulesInChat(rules, await link), 'Text')}>Copy as text</Button>
    </div>
  );
}

/** Offers the rules that the last replacement took away. */
function TakeBack() {
  const [earlier, own] = [useStore($earlierRules), useStore($ownRules)];
  if (!earlier || (areSameRules(earlier, own) && earlier.name === own.name)) return null;
  return (
    <section class="stack">
      <h2>Before your last change, this device had</h2>
      <RulesList rules={earlier} />
      <div>
        <Button onClick={takeBackRules}>Undo: go back to those</Button>
      </div>
    </section>
  );
}

const Campaigns = () => (
  <p class="hint">
    A new campaign starts with these. One that has begun keeps its own, and{' '}
    <a href={href('table/')}>the table</a> says when they differ.
  </p>
);

/** The ruling that a link was shared from, which comes before the table's other rules. */
function LinkedRuling({ rules }: { rules: OwnRules }) {
  const id = answeredRulings(rules).find((each) => each === new URLSearchParams(location.search).get(RULING));
  return id ? (
    <section class="linked-ruling" data-game={RULINGS[id].game}>
      <h2>{RULINGS[id].title}</h2>
      <HouseAnswer id={id} rules={rules} />
      <a href={rulingHref(id)}>Read the question, and this site’s default</a>
    </section>
  ) : null;
}

function FromLink({ rules }: { rules: OwnRules }) {
  const own = useStore($ownRules);
  const isInUse = areSameRules(rules, own) && (!rules.name || rules.name === inSentence(own.name));
  const replaced = rulesNotIn(own, rules);
  return (
    <>
      {rules.name && (
        <p class="lede">
          <bdi>{rules.name}</bdi>
        </p>
      )}
      <LinkedRuling rules={rules} />
      <p class="hint">
        These rules came in the link that you followed. Whoever sent it wrote them, not this site.
      </p>
      <LinkQuery.Provider value={(game) => queryFollowing(rules, own, game)}>
        <RulesList rules={rules} />
      </LinkQuery.Provider>
      <div class="buttons">
        <Button kind="primary" off={isInUse} onClick={() => replaceOwnRules(rules)}>
          Use these on this device
        </Button>
      </div>
      <p class="hint" role="status">
        {isInUse
          ? 'This device uses these now.'
          : hasHouseRules(replaced)
            ? 'You can undo that afterwards.'
            : 'That replaces none of your own.'}
      </p>
      {hasHouseRules(replaced) && (
        <section class="stack">
          <h2>They would replace your own</h2>
          <RulesList rules={replaced} />
        </section>
      )}
      {isInUse && <Campaigns />}
      {isInUse && <TakeBack />}
      <section class="stack">
        <h2>Pass them on</h2>
        <TellPlayers rules={rules} />
      </section>
    </>
  );
}

function Own() {
  const own = useStore($ownRules);
  return (
    <>
      {own.name && (
        <p class="lede">
          <bdi>{inSentence(own.name)}</bdi>
        </p>
      )}
      <RulesList rules={own} />
      <p class="hint">
        The book on this device follows these. <a href={href('rulings/')}>See all the rulings</a>
      </p>
      <Campaigns />
      <details
        class="change-rules screen-only"
        onClickCapture={({ currentTarget }) => holdStill(currentTarget)}
      >
        <summary>Change or add a rule</summary>
        <RulesForm rules={own} onChange={chooseOwnRules} />
      </details>
      <section class="stack">
        <h2>Tell your players</h2>
        <Field
          label="Your table’s name (optional)"
          value={own.name}
          onText={(name) => chooseOwnRules({ name })}
        />
        <TellPlayers rules={own} />
      </section>
      <TakeBack />
    </>
  );
}

/** The house rules in this page's link or, with none, this browser's own. It changes nothing until asked. */
export function OurTablesRules() {
  const [linked, setLinked] = useState<Result<OwnRules> | null>();

  useEffect(() => {
    const readAddress = () => void rulesInLink(location).then(setLinked);
    readAddress();
    addEventListener('hashchange', readAddress);
  }, []);
  return (
    <div ref={useTranslationGuard()} class="table-rules">
      {linked === null && <Own />}
      {linked?.ok && <FromLink rules={linked.value} />}
      {linked?.ok === false && (
        <div role="alert">
          <Problems problems={linked.problems} />
          <p>Nothing was changed.</p>
        </div>
      )}
      <NotKept />
    </div>
  );
}
