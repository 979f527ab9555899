export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

const LONGEST_NAME = 60;
/** The letters of right-to-left scripts, and the marks that set a direction. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Typed text that cannot reorder the words around it. Its own isolating marks go, since one could end ours early. */
export const isolated = (text: string) =>
  RIGHT_TO_LEFT.test(text) ? `\u2068${text.replace(/[\u2066-\u2069]/g, '')}\u2069` : text;

export function shortened(text: string, longest: number) {
  const letters = [...text];
  if (letters.length <= longest) return text;
  // The cut may fall inside isolated text, which must still end.
  return `${letters.slice(0, longest).join('')}…`.replace(/\u2068[^\u2069]*$/, '$&\u2069');
}

/** A typed name, made fit to stand in a sentence: isolated, and not too long. */
export const inSentence = (name: string) => isolated(shortened(name.trim(), LONGEST_NAME));

/** HTML and chats take a line's direction from its first letter, even one that is isolated. This keeps our own left to right. */
export const leftToRight = (sentence: string) => sentence.replace(/^\u2068/, '\u200e$&');

export const signed = (amount: number) => `${amount < 0 ? '−' : '+'}${Math.abs(amount)}`;
