import { capitalise } from '@/rules/words.ts';
import { GameRules } from './Answers.tsx';
import { GAMES, hasHouseRules, hasRulesFor, type TableRules } from './table-rules.ts';
import './house-control.css';

/** A table's house rules, by game. */
export function RulesList({ rules }: { rules: TableRules }) {
  if (!hasHouseRules(rules)) return <p>No house rules: every ruling has its default.</p>;
  const games = GAMES.filter((game) => hasRulesFor(rules, game));
  return (
    <>
      {games.map((game) => (
        <section class="rules-list" data-game={game}>
          <p class="eyebrow">{capitalise(game)}</p>
          <GameRules game={game} rules={rules} />
        </section>
      ))}
    </>
  );
}
