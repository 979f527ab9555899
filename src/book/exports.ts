import { absolute, changesHref, chapterHref, href } from '@/lib/links.ts';
import { houseInput } from '@/lib/inputs/house-rules.ts';
import { defaultOf, houseRuleIds, switchOf, type HouseRuleId } from '@/rules/house-rules.ts';
import * as influence from '@/rules/influence/index.ts';
import * as negotiation from '@/rules/negotiation/index.ts';
import { getBook, type Game } from './book.ts';
import { editionInWords, getHistory } from './editions.ts';
import { exportTexts } from './export-texts.ts';
import { textOf, urlOf } from './texts.ts';

function exportHouseRule(id: HouseRuleId) {
  const declared = switchOf(id);
  const allowed =
    'values' in declared ? { values: declared.values } : { min: declared.min, max: declared.max };
  return { id, game: declared.game, parameter: houseInput(id).name, default: defaultOf(id), ...allowed };
}

/** The whole of `/rules.json`. docs/data.md describes it. */
export async function exportBook() {
  const { games } = await getBook();
  return {
    version: 1,
    site: absolute(href()),
    edition: (await getHistory()).latest,
    games: games.map(({ id, title }) => ({ id, title, url: absolute(chapterHref(id)) })),
    ...(await exportTexts()),
    houseRules: houseRuleIds().map(exportHouseRule),
    numbers: {
      negotiation: { patienceSize: negotiation.PATIENCE_SIZE, fills: negotiation.FILLS },
      influence: {
        demands: influence.DEMANDS,
        threats: influence.THREATS,
        cooldowns: influence.COOLDOWNS,
        challenges: influence.CHALLENGES,
        risks: influence.RISKS,
        results: influence.RESULTS,
      },
    },
  };
}

export async function exportChapter(game: Game): Promise<string> {
  const { summary, source, rulingsNote } = game.entry.data;
  const blocks = [
    `# ${game.title}`,
    summary,
    `An unofficial restatement${source ? ` of rules from *${source}*` : ''}: <${absolute(chapterHref(game.id))}>`,
    `${await editionInWords()}. What has changed: <${absolute(changesHref())}>`,
  ];
  for (const part of game.parts) {
    blocks.push(`## ${part.title}`);
    for (const rule of part.rules)
      blocks.push(`### ${rule.number} [${rule.title}](${urlOf(rule)})`, (await textOf(rule)).markdown);
  }
  if (game.rulings.length)
    blocks.push(
      '## Rulings',
      'These are this site’s suggestions where the rules are silent. They are not rules.',
    );
  if (rulingsNote) blocks.push(rulingsNote);
  for (const ruling of game.rulings)
    blocks.push(`### [${ruling.question}](${urlOf(ruling)})`, (await textOf(ruling)).markdown);
  return `${blocks.join('\n\n')}\n`;
}
