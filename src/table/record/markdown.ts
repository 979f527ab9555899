// A campaign, or one tracker, as Markdown that reads alike in Obsidian and on GitHub.
import { reading } from '@/rules/clock.ts';
import { CHALLENGES } from '@/rules/influence/index.ts';
import { RULINGS } from 'virtual:titles';
import { capitalise, isolated, leftToRight } from '@/rules/words.ts';
import { nameIn, sortedByName } from '../cast/names.ts';
import type { Person } from '../cast/people.ts';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { formatGameTime, gameDay, timeOfDay } from '../model/game-time.ts';
import { clocksOf, entryInWords, kindOf, titleOf } from '../model/kinds.ts';
import type { Tracker } from '../model/tracker.ts';
import { inDots } from '../players/recap.ts';
import { inOneLine } from '../tracker/kind.ts';
import { seatedIn } from '../tracker/seats.ts';
import type { Setting } from '../tracker/setting.ts';
import { factsOf, peopleOf, type Fact } from './facts.ts';

/** Whatever either could take for formatting, a link, a tag, maths, a comment or a list. */
const MARKS =
  /[\\`*_~|^<>#[\]&$@]|[%=](?=[%=])|(?<=[%=])[%=]|:(?=[^\s\d]|\d+:)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi;

const inLine = (text: string) => text.replace(/\s+/g, ' ').trim().replace(MARKS, '\\$&');

/** Notes keep their lines. Two spaces end a line in both. */
const quoted = (text: string) =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => (line.trim() ? `> ${inLine(line)}  ` : '>'))
    .join('\n');

const list = (lines: string[]) => lines.map((line) => `- ${leftToRight(line)}`).join('\n');
const factList = (facts: Fact[]) =>
  list(facts.map(([label, text]) => `**${inLine(label)}:** ${isolated(inLine(text))}`));
const blocks = (...parts: (string | false)[]) => parts.filter(Boolean).join('\n\n');

const SECRETS =
  '**For the GM only.** This holds secrets: notes, hidden clocks and terms that were never offered.';

function logOf(tracker: Tracker, cast: Person[]) {
  const days = new Map<number, Tracker['log'][number][]>();
  for (const entry of tracker.log)
    days.set(gameDay(entry.at), days.get(gameDay(entry.at))?.concat(entry) ?? [entry]);
  return [...days].flatMap(([day, entries]) => [
    `**Day ${day}**`,
    list(
      entries.map((entry) => {
        const { what, effect, because } = entryInWords(tracker, entry, cast);
        // A change by hand is told by its reasons.
        const told = inOneLine({
          what,
          effect: entry.event.type === 'edit' ? because.map(({ says }) => says).join(' ') : effect,
        });
        const time = kindOf(tracker).isTimed ? `${timeOfDay(entry.at)} ` : '';
        return (
          time + inLine(told) + (entry.roll?.note.trim() ? ` — *${isolated(inLine(entry.roll.note))}*` : '')
        );
      }),
    ),
  ]);
}

function section(tracker: Tracker, campaign: Setting, level: string) {
  const { cast } = campaign.head;
  const { lead, lists } = factsOf(tracker, campaign);
  const people = peopleOf(tracker, cast)
    .map(({ name, part }) => `${name} (${part})`)
    .join(', ');
  const clocks = clocksOf(tracker, cast).map(({ name, clock }): Fact => [
    name,
    clock.size ? `${inDots(clock)} ${reading(clock)}` : 'no segments',
  ]);
  const under = (heading: string, ...parts: string[]) =>
    parts.some(Boolean) && blocks(`${level}# ${heading}`, ...parts);
  return blocks(
    `${level} ${inLine(titleOf(tracker, cast))}`,
    `${capitalise(tracker.kind)}${tracker.archived ? ', archived' : ''}.${people && ` With ${inLine(people)}.`}`,
    factList(lead),
    under('Clocks', factList(clocks)),
    under('Notes', tracker.notes.trim() && quoted(tracker.notes)),
    ...lists.map(([heading, facts]) => under(heading, factList(facts))),
    under('Log', ...logOf(tracker, cast)),
  );
}

const castList = (people: Person[], cast: Person[]) =>
  people.map(({ id, role, presence, challenge, notes }) => {
    const facts = [
      role.toUpperCase(),
      presence !== 'here' && presence,
      challenge && `Challenge ${CHALLENGES[challenge].rating}`,
    ];
    return blocks(
      `**${inLine(nameIn(cast, id))}** (${facts.filter(Boolean).join(', ')})`,
      notes.trim() && quoted(notes),
    );
  });

export function campaignJournal(campaign: Campaign) {
  const { cast, now, worded } = campaign.head;
  const partyFirst = sortedByName(cast).sort((a, b) => b.role.localeCompare(a.role));
  return `${blocks(
    `# ${inLine(campaignName(campaign.head))}`,
    SECRETS,
    `Game time: ${formatGameTime(now)}.`,
    cast.length > 0 && blocks('## Cast', ...castList(partyFirst, cast)),
    worded.length > 0 &&
      blocks(
        '## House rules',
        factList(
          worded.map(({ game, ruling, text }) => [ruling ? RULINGS[ruling].title : capitalise(game), text]),
        ),
      ),
    ...campaign.trackers.map((tracker) => section(tracker, campaign, '##')),
  )}\n`;
}

export function trackerJournal(tracker: Tracker, campaign: Setting) {
  const { cast } = campaign.head;
  const noted = seatedIn(tracker, cast).filter(({ notes }) => notes.trim());
  return `${blocks(SECRETS, section(tracker, campaign, '#'), noted.length > 0 && blocks('## People', ...castList(noted, cast)))}\n`;
}
