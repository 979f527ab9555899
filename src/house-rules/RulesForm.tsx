import { useState } from 'preact/hooks';
import { RULINGS } from 'virtual:titles';
import { houseRuleIds, inForce, isHouseRule, type Game, type HouseRules } from '@/rules/house-rules.ts';
import type { RulingId } from '@/rules/ids.ts';
import { capitalise, shortened } from '@/rules/words.ts';
import { Button } from '@/ui/Button.tsx';
import { RulingLink } from '@/ui/RuleLinks.tsx';
import { AddedRule, NamedAnswer } from './Answers.tsx';
import { HouseRuleControl } from './HouseRuleControl.tsx';
import {
  addedRules,
  answerTo,
  GAMES,
  MOST_ADDED,
  rulingsOf,
  type TableRules,
  type WordedRule,
} from './table-rules.ts';
import { WordedRuleField } from './WordedRuleField.tsx';
import './house-control.css';

interface Props {
  rules: TableRules;
  onChange: (rules: TableRules) => void;
}

/** Saves a rule's text. An empty text removes the rule, and `undo` is then a line that offers it back. */
function useWordedRules({ rules: { houseRules, worded }, onChange }: Props) {
  const [removed, setRemoved] = useState<{ rule: WordedRule; at: number }>();

  function save(rule: WordedRule, text: string) {
    const at = worded.includes(rule) ? worded.indexOf(rule) : worded.length;
    setRemoved(text ? undefined : { rule, at });
    onChange({ houseRules, worded: worded.toSpliced(at, 1, ...(text ? [{ ...rule, text }] : [])) });
  }

  function putBack({ rule, at }: NonNullable<typeof removed>) {
    setRemoved(undefined);
    onChange({ houseRules, worded: worded.toSpliced(at, 0, rule) });
  }

  const undo = (
    <div role="status">
      {removed && (
        <p class="hint">
          Removed “<bdi>{shortened(removed.rule.text, 40)}</bdi>”{' '}
          <Button kind="quiet" aria-label="Undo the removal" onClick={() => putBack(removed)}>
            Undo
          </Button>
        </p>
      )}
    </div>
  );
  return { save, undo };
}

/** Answers one ruling: by a choice where the module can follow it, and otherwise in words. */
export function AnswerControl({ id, legend, rules, onChange }: Props & { id: RulingId; legend: string }) {
  const { houseRules, worded } = rules;
  const { save, undo } = useWordedRules({ rules, onChange });
  if (isHouseRule(id)) {
    const choose = (chosen: HouseRules) =>
      onChange({ houseRules: inForce({ ...houseRules, ...chosen }), worded });
    return <HouseRuleControl id={id} legend={legend} houseRules={houseRules} onChoose={choose} />;
  }
  const { game, title } = RULINGS[id];
  const rule = worded.find(({ ruling }) => ruling === id) ?? { game, ruling: id, text: '' };
  return (
    <>
      <WordedRuleField
        label={`Your answer to “${title}”`}
        text={rule.text}
        start="Answer it your own way"
        onSave={(text) => save(rule, text)}
      />
      {undo}
    </>
  );
}

/** The rules that a table has added to one game. */
export function AddedRulesControl({ game, ...props }: Props & { game: Game }) {
  const { save, undo } = useWordedRules(props);
  const added = addedRules(props.rules.worded, game);
  const field = (rule: WordedRule, label: string) => (
    <WordedRuleField
      label={label}
      text={rule.text}
      start={`Add a rule of your own to ${capitalise(game)}`}
      onSave={(text) => save(rule, text)}
    />
  );
  return (
    <div>
      {added.map((rule, index) => (
        <div key={`${index} ${rule.text}`} class="house-note">
          <AddedRule text={rule.text} />
          {field(rule, `Your ${capitalise(game)} rule ${index + 1}`)}
        </div>
      ))}
      {undo}
      {added.length < MOST_ADDED ? (
        field({ game, ruling: null, text: '' }, `A new ${capitalise(game)} rule`)
      ) : (
        <p class="hint">A game can have {MOST_ADDED} rules of your own.</p>
      )}
    </div>
  );
}

/** Every house rule of both games. */
export const RulesForm = (props: Props) => (
  <div class="rules-form stack">
    {GAMES.map((game) => (
      <section class="stack" data-game={game}>
        <p class="eyebrow">{capitalise(game)}</p>
        {houseRuleIds(game).map((id) => (
          <AnswerControl id={id} legend={RULINGS[id].title} {...props} />
        ))}
        <details>
          <summary>Answer another {capitalise(game)} ruling in your own words</summary>
          {rulingsOf(game).map(
            (id) =>
              !isHouseRule(id) && (
                <div class="worded-answer">
                  {answerTo(id, props.rules) ? (
                    <NamedAnswer id={id} rules={props.rules} />
                  ) : (
                    <RulingLink id={id} />
                  )}
                  <AnswerControl id={id} legend="" {...props} />
                </div>
              ),
          )}
        </details>
        <AddedRulesControl game={game} {...props} />
      </section>
    ))}
  </div>
);
