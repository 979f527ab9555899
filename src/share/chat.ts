/** A chat takes the marks in an address as part of it. */
const ADDRESS = /(https?:\/\/[^\s<>*`|[\]@\\]+)/;

const FORMATTING = [
  /\\(?![\p{L}\p{N} ])/u,
  /`|\*(?! )|(?<! )\*/,
  // An underscore inside a word is left alone.
  /_(?![\p{L}\p{N}])|(?<![\p{L}\p{N}])_/u,
  /~(?=\S)(?!\d)|(?<=\S)~|\|(?=\|)|(?<=\|)\|/,
  // These start a masked link, a tag or a mention, an entity and an emoji.
  /(?<=\])\(|<(?=[@#:/!?a-zA-Z])|&(?=#?\w+;)|:(?=[a-z][\w+-]*:)/,
];

const MARKS = new RegExp(FORMATTING.map(({ source }) => source).join('|'), 'gu');

/** These make a heading, a quote, a list, a rule or a link's definition, but only at the start of a line. */
const LEADING_MARK = /^(?:[>=]|#(?=#*(?: |$))|[-+](?![\p{L}\p{N}])|\[(?=.*\]:))|(?<=^\d+)[.)](?= |$)/u;

/** One line that a chat shows as typed. Only what it would take for formatting or a mention is escaped. */
export const plain = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .trim()
    .split(ADDRESS)
    .map((part, at) => (at % 2 ? part : part.replace(MARKS, '\\$&')))
    .join('')
    .replace(LEADING_MARK, '\\$&')
    // A backslash does not stop a ping, but a zero-width space does. An e-mail address pings nobody.
    .replace(/(?<![\p{L}\p{N}])@(?=\S)|@(?=everyone|here)/gu, '@\u200b');

/** Discord's limit. */
export const LONGEST_MESSAGE = 2000;
