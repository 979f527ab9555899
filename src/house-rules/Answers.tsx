import { useContext } from 'preact/hooks';
import { RULINGS } from 'virtual:titles';
import { rulingHref, withQuery } from '@/lib/links.ts';
import { houseRuleInWords, isHouseRule } from '@/rules/house-rules.ts';
import type { RulingId } from '@/rules/ids.ts';
import { isolated } from '@/rules/words.ts';
import { LinkQuery } from '@/ui/RuleLinks.tsx';
import { addedRules, answeredRulings, answerTo, type TableRules } from './table-rules.ts';
import './house-note.css';

export const NOT_COMPUTED = 'The calculators and the table do not apply this.';

interface Props {
  id: RulingId;
  rules: TableRules;
}

const Title = ({ id }: { id: RulingId }) => (
  <a class="ruling-link" href={withQuery(rulingHref(id), useContext(LinkQuery)(RULINGS[id].game))}>
    {RULINGS[id].title}
  </a>
);

const NotComputed = () => <small> {NOT_COMPUTED}</small>;

/** The table's answer, for a place where the default follows it. */
export const HouseAnswer = ({ id, rules }: Props) => (
  <span class="house-rule">
    <b>House rule:</b> <bdi>{answerTo(id, rules)}</bdi>
    {!isHouseRule(id) && <NotComputed />}
  </span>
);

/** The table's answer away from its ruling: named, linked, and followed by the default. */
export const NamedAnswer = ({ id, rules }: Props) => (
  <p class="house-rule">
    <b>House rule</b> (<Title id={id} />
    ): <bdi>{answerTo(id, rules)}</bdi>
    {isHouseRule(id) ? <small> The default: {houseRuleInWords(id, {})}.</small> : <NotComputed />}
  </p>
);

export const AddedRule = ({ text }: { text: string }) => (
  <p class="house-rule">
    <b>House rule:</b> <bdi>{text}</bdi>
    <NotComputed />
  </p>
);

/** Every house rule of a game, but for the answers to the rulings in `except`. */
export const GameRules = ({
  game,
  rules,
  except = [],
}: {
  game: string;
  rules: TableRules;
  except?: string[];
}) => (
  <>
    {answeredRulings(rules, game).map((id) => !except.includes(id) && <NamedAnswer id={id} rules={rules} />)}
    {addedRules(rules.worded, game).map(({ text }) => (
      <AddedRule text={text} />
    ))}
  </>
);

export const assumptionInWords = (id: RulingId, rules: TableRules) =>
  `This assumes the default for “${RULINGS[id].title}”, where the house rule is: ${isolated(answerTo(id, rules) ?? '')}`;

/** What goes before a text that gives the default for these rulings. Nothing, if the table keeps them all. */
export function BeforeDefault({ ids, rules }: { ids: RulingId[]; rules: TableRules }) {
  const answered = ids.filter((id) => answerTo(id, rules));
  if (!answered.length) return null;
  return (
    <>
      {answered.map((id) => (
        <HouseAnswer id={id} rules={rules} />
      ))}
      <span class="default-label">The default: </span>
    </>
  );
}
