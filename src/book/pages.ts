import { exampleHref, howToPlayHref, howToRunHref, href, sceneHref } from '@/lib/links.ts';
import { summaryOfScene, titleOfScene } from '@/scene/scene.ts';
import { type Game } from './book.ts';

/** A page that is neither a rule nor a ruling. */
export interface OtherPage {
  title: string;
  url: string;
  description: string;
  /** Unless its game's aliases.yaml has them. */
  aliases?: string[];
}

const page = (title: string, path: string, description: string, aliases: string) => ({
  title,
  url: href(path),
  description,
  aliases: aliases.split(', '),
});

/** The pages that belong to no game, with the words by which search finds them. */
export const SITE_PAGES = [
  page(
    'Cheat sheet',
    'cheat-sheet/',
    'Each system on one printed side.',
    'quick reference, print, printable, handout, pdf',
  ),
  page(
    'The table',
    'table/',
    'Run a scene or a campaign, with undo and backups.',
    'campaign, backup, players view, tv, gm tool',
  ),
  page(
    'Ready scenes',
    'scenes/',
    'Scenes to print, or to put on the table in one tap.',
    'scenarios, premade, pregenerated encounters, adventures, one shot, ready to run, sample scenes',
  ),
  page('Rulings', 'rulings/', 'This site’s suggestions where the rules are silent.', 'faq, house ruling'),
  page(
    'Our table’s rules',
    'house-rules/',
    'Your own answers to the rulings, as a link for the players.',
    'house rules, homebrew, variant, override a ruling',
  ),
  page(
    'What changed',
    'changes/',
    'Each rewording, addition and new number in the rules, edition by edition.',
    'errata, erratum, changelog, recent changes, edition, version, revision history, old wording, rule updates',
  ),
  page('Glossary', 'glossary/', 'The terms of each game.', 'vocabulary, jargon, terminology'),
  page(
    'About this site',
    'about/',
    'Neither system says how dice are rolled. Roll at your table, and tell the site the outcome.',
    'dice, which dice, d20, d6, source, credits, licence, offline, json, api',
  ),
];

export const otherPagesOf = ({ id, title, card, guide, example, scenes }: Game): OtherPage[] => [
  { ...card.data, title: `How to play ${title}`, url: howToPlayHref(id) },
  ...(guide ? [{ ...guide.data, title: `How to run ${title}`, url: howToRunHref(id) }] : []),
  ...scenes.map(({ id: scene, data }) => ({
    title: titleOfScene(data),
    description: summaryOfScene(data),
    url: sceneHref(scene),
    aliases: data.aliases.split(/\s*,\s*/).filter(Boolean),
  })),
  ...(example ? [{ ...example.data, url: exampleHref(id) }] : []),
];
