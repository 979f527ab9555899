// Reads YAML as a GM typed it. If YAML would drop or change part of a text, the file is refused and the line is named.
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  parseDocument,
  visit,
  type Document,
  type Node,
  type ParsedNode,
  type YAMLError,
} from 'yaml';
import { bad, good, type Result } from '@/lib/result.ts';
import { shortened } from '@/rules/words.ts';
import { holdsText, keyOf } from './keys.ts';
import type { Path } from './read.ts';

export interface TypedKeys {
  keys: unknown;
  /** The line of a key, or else of the nearest key that holds it. */
  lineOf: (path: Path) => number | undefined;
}

/** What is wrong, and where in the text. */
type Slip = [offset: number, says: string];

const QUOTE_IT = 'Put single quotes around the whole text, and type any apostrophe in it twice.';

const startsWith = (mark: string) => `A text that starts with ${mark} needs quotes. ${QUOTE_IT}`;

const CUT_AT_HASH = `All that follows its # would be lost, as a comment. ${QUOTE_IT}`;

const usedTwice = (key: string, path: Path) =>
  `“${shortened(key, 40)}” has been used already here, and one of the two would be lost.` +
  (typeof path.at(-1) === 'number' ? ' If it starts the next item, put a dash before it.' : '');

/** A scene with every list full has about 7,000 tokens. Counting them is quick, and parsing far more is not. */
const MOST_TOKENS = 20_000;

function whereTooLong(text: string): Slip | undefined {
  let [tokens, offset] = [0, 0];
  for (const token of new Lexer().lex(text)) {
    if (text.startsWith(token, offset)) offset += token.length;
    if (++tokens > MOST_TOKENS)
      return [offset, 'By here it has far more keys and lines than a scene can hold.'];
  }
  return undefined;
}

const ADVICE: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  MULTIPLE_DOCS: 'A file holds one scene, and “---” starts another.',
  RESOURCE_EXHAUSTION: 'It is nested far deeper than a scene is.',
  BAD_DQ_ESCAPE: 'Between double quotes, a backslash must be typed twice. Use single quotes instead.',
  TAG_RESOLVE_FAILED: startsWith('!'),
};

const QUOTE_ADVICE: Record<string, string> = {
  QUOTE_SINGLE:
    "Its text starts with a single quote, and must end with one. Type any apostrophe between them twice: don''t.",
  QUOTE_DOUBLE: `Its text starts with a double quote, but does not end at the next one. ${QUOTE_IT}`,
};

const USUAL_ADVICE =
  'Check that it lines up with its neighbours, and has a space after its key’s colon. If its text holds a colon or starts with a symbol, put single quotes around the whole text.';

function slipOf({ code, pos: [offset] }: YAMLError, document: Document.Parsed, text: string): Slip {
  let slip: Slip = [offset, ADVICE[code] ?? USUAL_ADVICE];
  if (code in ADVICE) return slip;
  // The parser reports a bad quote or alias where it ends, or later on that line. This moves the error to its start.
  function blame({ range }: Node, says?: string) {
    const [start = 0, end = 0] = range ?? [];
    if (says && start < offset && offset >= end - 1 && !text.slice(end, offset).includes('\n'))
      slip = [start, says];
  }
  visit(document, {
    Alias: (_, node) => blame(node, startsWith('*')),
    Scalar(role, node) {
      if (role === 'key') return;
      blame(node, QUOTE_ADVICE[node.type ?? '']);
      // A # starts a comment and so ends the text. The parser then blames the text's next line, but the # is the cause.
      const end = node.range?.[1] ?? 0;
      if (node.type === 'PLAIN' && /^ +#.*\n *$/.test(text.slice(end, offset))) slip = [end, CUT_AT_HASH];
    },
  });
  return slip;
}

/** Gives the document as plain values, with each key in its usual spelling and all that is empty left out. */
function plainKeys(document: Document.Parsed, text: string) {
  const offsets = new Map<string, number>();
  const slips: Slip[] = [];

  function plain(node: ParsedNode | null, path: Path, keyEnd: number): unknown {
    if (!node) return undefined;
    const [start] = node.range;
    const mark = isAlias(node) ? '*' : node.anchor ? '&' : node.tag && '!';
    if (mark) slips.push([start, startsWith(mark)]);
    if (isScalar(node)) {
      const isCut = text.slice(keyEnd, start).includes('#') || (node.type === 'PLAIN' && node.comment);
      if (isCut && holdsText(String(path.at(-1)))) slips.push([keyEnd, CUT_AT_HASH]);
      return String(node.value ?? '').trim() || undefined;
    }
    if (isSeq(node))
      return node.items.map((item, at) => {
        offsets.set(String([...path, at + 1]), item.range[0]);
        return plain(item, [...path, at + 1], item.range[0]) ?? {};
      });
    if (!isMap(node)) return undefined;
    const entries = node.items.map(({ key, value }) => {
      const name = keyOf(String(key));
      const [keyStart, end] = key?.range ?? node.range;
      if (offsets.has(String([...path, name]))) slips.push([keyStart, usedTwice(String(key), path)]);
      offsets.set(String([...path, name]), keyStart);
      return [name, plain(value, [...path, name], end)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  return { keys: plain(document.contents, [], 0), offsets, slips };
}

export function readYaml(text: string): Result<TypedKeys> {
  const refuse = ([offset, says]: Slip) =>
    bad(`Line ${text.slice(0, offset).split('\n').length} cannot be read. ${says}`);
  const tooLong = whereTooLong(text);
  if (tooLong) return refuse(tooLong);
  const lineCounter = new LineCounter();
  // With the failsafe schema every value is text, so 007 stays 007. The package's own check for repeated keys is slow.
  const document = parseDocument(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const [error] = [...document.errors, ...document.warnings];
  if (error) return refuse(slipOf(error, document, text));
  const { keys, offsets, slips } = plainKeys(document, text);
  if (slips[0]) return refuse(slips[0]);
  function lineOf(path: Path): number | undefined {
    const offset = offsets.get(String(path));
    if (offset !== undefined) return lineCounter.linePos(offset).line;
    return path.length ? lineOf(path.slice(0, -1)) : undefined;
  }
  return good({ keys, lineOf });
}
