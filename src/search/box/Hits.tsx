import { quoted } from '@/lib/inputs/input.ts';
import { href } from '@/lib/links.ts';
import { count } from '@/rules/words.ts';
import type { Found, Hit } from '../engine.ts';
import type { Piece } from '../excerpt.ts';
import { MAX_QUERY_LENGTH } from '../understand.ts';

const KINDS = { rule: '', ruling: ' · This site’s ruling', term: ' · Glossary', page: '' };

const Marked = ({ pieces }: { pieces: Piece[] }) => (
  <>{pieces.map(({ text, marked }) => (marked ? <mark>{text}</mark> : text))}</>
);

export function summarise(
  query: string,
  { hits, corrected, unknown, inFull }: Found,
  isLoading: boolean,
): string {
  if (isLoading && !hits.length) return 'Searching…';
  const sentences = [
    hits.length
      ? `${count(hits.length, 'result')}${corrected ? ` for ${quoted(corrected)}, corrected from ${quoted(query)}` : ''}.`
      : `Nothing matched ${quoted(query)}.`,
    hits.length > 0 && unknown.length > 0 && `No rule mentions ${quoted(unknown.join(', '))}.`,
    !inFull && !isLoading && 'The full text could not be searched, only titles and keywords.',
    query.length > MAX_QUERY_LENGTH && `Only the first ${MAX_QUERY_LENGTH} characters were read.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

interface Props {
  hits: Hit[];
  /** Null on a page that has no inputs and no house rules. */
  houseRules: {
    answerAt(url: string): string | null;
    addressOnShow(address: string, game: string, rowInputs?: string[]): string;
  } | null;
}

export function Hits({ hits, houseRules }: Props) {
  const answerAt = houseRules?.answerAt;
  if (!hits.length) {
    return (
      <p>
        Try other words, or <a href={href('search/#all-rules')}>browse the contents</a>.
      </p>
    );
  }
  return (
    <ol aria-label="Search results">
      {hits.map(({ entry, url, rowInputs, title, excerpt }) => (
        <li data-game={entry.game || undefined}>
          <a class="hit" href={houseRules?.addressOnShow(url, entry.game, rowInputs) ?? url}>
            <span class="eyebrow">{entry.gameTitle + KINDS[entry.kind]}</span>{' '}
            <b>
              <Marked pieces={title} />
            </b>{' '}
            {answerAt?.(entry.url) && (
              <>
                <span class="house-rule">
                  <strong>House rule:</strong> <bdi>{answerAt(entry.url)}</bdi>
                </span>
                {excerpt.some(({ text }) => text) && ' The default: '}
              </>
            )}
            <Marked pieces={excerpt} />
          </a>
        </li>
      ))}
    </ol>
  );
}
