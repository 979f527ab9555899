/** Text that a chat shows as typed: no formatting, link or mention. A backslash does not stop a ping; a zero-width space does. */
export const plain = (text: string) =>
  text
    .replace(/\s+/g, ' ')
    .replace(/[\\*_~`|^<>#[\]()&/]|[:.](?=[^\s”’"'.])|^[-+]|(?<=^\d+)\./g, '\\$&')
    .replaceAll('@', '@\u200b');

/** Discord's limit. */
export const LONGEST_MESSAGE = 2000;
