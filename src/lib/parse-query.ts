/** The sentence's punctuation or Markdown, taken for the end of the link. An ellipsis stays, as it marks a cut. */
const RUN_ON = /([,;:!?)\]'*_~|/]|(?<!\.)\.(?!\.)|%22|(?<!%3C.*)%3E|%E2%80%9[9D]){1,8}$/i;

/** Letter case, spaces and the kind of dash make no difference to a name or an id. */
export const toId = (text: string) =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, '-');

/** A house rule's parameter is its ruling's id, but for this one, which was released with another name. */
const ALIASES = new Map([['length-of-a-month', 'month']]);

/** "hour" for "hours", or "months" for "month". */
function nearestName(name: string, names: string[]) {
  const [only, another] = names.filter(
    (known) => (name.length > 2 && known.startsWith(name)) || `${known}s` === name,
  );
  return only && !another && !names.includes(name) ? only : (ALIASES.get(name) ?? name);
}

/** A link's query, however a chat or a blog has escaped it. */
export const mendedQuery = (search: string) =>
  search
    .replace(RUN_ON, '')
    .replace(/^[^=]*$/, (escaped) => escaped.replace(/%3D/gi, '='))
    .replace(/\\|%5C(?=[&_-])/gi, '')
    .replace(/\?|(%26|(?<!amp);)(?=[\w-]+=)/g, '&');

/** A link's parameters. `names` are those that it may have meant. */
export const parseQuery = (search: string, names: string[] = []) =>
  new URLSearchParams(
    [...new URLSearchParams(mendedQuery(search))].map(([name, text]) => [
      nearestName(toId(name).replace(/^(amp;)+/, ''), names),
      text,
    ]),
  );
