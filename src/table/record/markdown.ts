// A campaign, or one tracker, as Markdown that reads alike in Obsidian and on GitHub.
import { reading } from '@/rules/clock.ts';
import { differences, houseRuleInWords } from '@/rules/house-rules.ts';
import { CHALLENGES } from '@/rules/influence/index.ts';
import { RULINGS } from 'virtual:titles';
import { capitalise, isolated, leftToRight } from '@/rules/words.ts';
import { cueListsOf, linesOf } from '@/scene/cue-lists.ts';
import { textAt } from '@/scene/cues.ts';
import { ROLES, rollOf, STAKES } from '@/scene/scene.ts';
import { nameIn, sortedByName } from '../cast/model/names.ts';
import type { Person } from '../cast/model/people.ts';
import { formatRealTime } from '../controls/real-time.ts';
import { campaignName, type Campaign } from '../model/campaign.ts';
import { formatGameTime, gameDay, timeOfDay } from '../model/game-time.ts';
import { clocksOf, entryInWords, kindOf, sceneOf, titleOf, type Tracker } from '../model/kinds.ts';
import { inDots } from '../players/recap.ts';
import { inOneLine } from '../tracker/kind.ts';
import { isEdit, setUpLength } from '../tracker/log.ts';
import { seatedIn } from '../tracker/seats.ts';
import type { Setting } from '../tracker/setting.ts';
import { factsOfPlay, type Fact } from './standing.ts';
import { lastEvening } from '../model/evening.ts';

/** The characters that Obsidian or GitHub could take for formatting, a link, a tag, maths, a comment or a list. */
const MARKS =
  /[\\`*_~|^<>#[\]&$@]|[%=](?=[%=])|(?<=[%=])[%=]|:(?=[^\s\d]|\d+:)|(?<=www)\.|^[-+=]|(?<=^\d+)[.)]/gi;

const inLine = (text: string) => text.replace(/\s+/g, ' ').trim().replace(MARKS, '\\$&');

/** Quotes a text and keeps its line breaks. Two trailing spaces make a line break in both Obsidian and GitHub. */
const quoted = (text: string) =>
  text
    .trim()
    .split(/\r\n?|\n/)
    .map((line) => (line.trim() ? `> ${inLine(line)}  ` : '>'))
    .join('\n');

const list = (lines: string[]) => lines.map((line) => `- ${leftToRight(line)}`).join('\n');
const factList = (facts: Fact[]) =>
  list(
    facts
      .filter(([, text]) => text.trim())
      .map(([label, text]) => `**${inLine(label)}:** ${isolated(inLine(text))}`),
  );
const blocks = (...parts: (string | false)[]) => parts.filter(Boolean).join('\n\n');

const SECRETS =
  '**For the GM only.** This holds secrets: notes, hidden clocks and terms that were never offered.';

function logOf(tracker: Tracker, cast: Person[], from = 0) {
  const days = new Map<number, Tracker['log'][number][]>();
  // What the GM tried while setting up is no part of the story, and the scene gives the sizes that were kept.
  const begun = setUpLength(tracker.log);
  const story = tracker.log.filter((entry, at) => at >= from && (!isEdit(entry) || at > begun));
  for (const entry of story)
    days.set(gameDay(entry.at), days.get(gameDay(entry.at))?.concat(entry) ?? [entry]);
  return [...days].flatMap(([day, entries]) => [
    `**Day ${day}**`,
    list(
      entries.map((entry) => {
        const told = inOneLine(entryInWords(tracker, entry, cast));
        const time = kindOf(tracker).isTimed ? `${timeOfDay(entry.at)} ` : '';
        return time + inLine(told) + (entry.note?.trim() ? ` — *${isolated(inLine(entry.note))}*` : '');
      }),
    ),
  ]);
}

const clockFacts = (tracker: Tracker, cast: Person[]) =>
  clocksOf(tracker, cast).map(({ name, clock }): Fact => [
    name,
    clock.size ? `${inDots(clock)} ${reading(clock)}` : 'no segments',
  ]);

function section(tracker: Tracker, campaign: Setting, level: string) {
  const { cast } = campaign.head;
  const scene = sceneOf(tracker, cast);
  const houseRules = kindOf(tracker).houseRules(tracker);
  const roll = scene.game === 'influence' && rollOf(scene);
  const lead: Fact[] = [
    [STAKES[scene.game], scene.stakes],
    ...factsOfPlay(tracker, campaign),
    ...differences(houseRules, {}, tracker.kind).map((id): Fact => [
      'House rule',
      houseRuleInWords(id, houseRules),
    ]),
  ];
  const people = seatedIn(tracker, cast)
    .map(({ id }) => nameIn(cast, id))
    .join(', ');
  const wants = scene.people.map(({ name, part, wants: own }): Fact => [
    capitalise([name, ROLES[part]].filter(Boolean).join(', ') || 'someone'),
    own,
  ]);
  const prose = (text: string) => text.trim() && quoted(text);
  const under = (heading: string, ...parts: string[]) =>
    parts.some(Boolean) && blocks(`${level}# ${heading}`, ...parts);
  return blocks(
    `${level} ${inLine(titleOf(tracker, cast))}`,
    `${capitalise(tracker.kind)}${tracker.archived ? ', archived' : ''}.${people && ` With ${inLine(people)}.`}`,
    factList(lead),
    prose(scene.situation),
    under('Read aloud', prose(textAt(scene.cues, { on: 'opening' }))),
    under('The people', factList(wants)),
    under('Clocks', factList(clockFacts(tracker, cast)), prose(scene.why)),
    roll &&
      under(
        'The roll',
        inLine(
          `${capitalise(roll.action)} with ${roll.abilities.join(' + ')}, Challenge ${roll.challenge}, Risk ${roll.risk}.`,
        ),
        prose(scene.rollWhy),
      ),
    ...cueListsOf(scene).map((cues) =>
      under(cues.heading, factList(linesOf(scene, cues).map(({ when, text }) => [when, text]))),
    ),
    under('In play', list(scene.play.flatMap(({ tip }) => inLine(tip) || []))),
    under('If the Party fails', prose(textAt(scene.cues, { on: 'failure' }))),
    under('Notes', prose(tracker.notes)),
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
          worded.map(({ game, ruling, text }) => [
            (ruling && RULINGS[ruling]?.title) || capitalise(game),
            text,
          ]),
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

/** What was played at the last sitting, and how each of those trackers now stands. */
export function eveningJournal(campaign: Campaign) {
  const { cast } = campaign.head;
  const { start, played } = lastEvening(campaign);
  const sections = played.map(({ tracker, from }) =>
    blocks(
      `## ${inLine(titleOf(tracker, cast))}`,
      factList([[STAKES[tracker.kind], tracker.scene.stakes]]),
      ...logOf(tracker, cast, from),
      factList([...clockFacts(tracker, cast), ...factsOfPlay(tracker, campaign)]),
    ),
  );
  return `${blocks(`# ${inLine(campaignName(campaign.head))}: the evening of ${formatRealTime(start)}`, SECRETS, ...sections)}\n`;
}
