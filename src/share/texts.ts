import { href } from '@/lib/links.ts';
import { copy } from './copy.ts';
import { fetchOnce } from '@/browser/fetch-once.ts';
import { toast } from '@/browser/toast.ts';

interface Quoted {
  url: string;
  quote: string;
}

interface Book {
  site: string;
  rules: (Quoted & { tables: { rows: Quoted[] }[] })[];
  rulings: Quoted[];
}

export const loadQuotes = fetchOnce<Book>(href('rules.json'));

/** What house rules add to something that is shared: its link, and paragraphs around its text. */
export interface Amendment {
  link: string;
  before: string[];
  after: string[];
}

/** A quote is paragraphs: its heading, its text, and its link. */
function amended(quote: string, { link, before, after }: Amendment) {
  const [heading = '', ...text] = quote.replace(/^> /gm, '').split('\n\n').slice(0, -1);
  return [heading, ...before, ...text, ...after, `<${link}>`].join('\n\n').replace(/^/gm, '> ');
}

export async function copyQuote(address: string, amendment?: Amendment) {
  const book = await loadQuotes();
  if (!book) return toast('The quote could not be loaded. Check the connection.');
  const rows = book.rules.flatMap(({ tables }) => tables.flatMap((table) => table.rows));
  const url = book.site + address.slice(href().length);
  const quote = [...book.rules, ...rows, ...book.rulings].find((item) => item.url === url)?.quote ?? '';
  // The same build may be served from several addresses, so the link follows this page's.
  const here = quote.replaceAll(book.site, location.origin + href());
  await copy(amendment ? amended(here, amendment) : here, 'Quote');
}

/** Room for the frame's own margins and link. */
const FRAME_HEIGHT = 100;

/** In a narrower frame, an answer that is beside its controls here goes below them. */
function heightOf(rule: HTMLElement) {
  const answer = rule.querySelector('.answer')?.getBoundingClientRect();
  const { left, width, height } = rule.getBoundingClientRect();
  const isBeside = answer && answer.left > left + width / 3;
  return Math.ceil(height + FRAME_HEIGHT + (isBeside ? answer.height + FRAME_HEIGHT : 0));
}

/** `button` is a rule's Share. */
export function copyEmbed(button: HTMLElement, amendment?: Amendment) {
  const rule = button.closest('.rule') as HTMLElement;
  const result =
    rule.querySelector<HTMLElement>('[data-copy-link]')?.dataset.copyLink ?? amendment?.link ?? '';
  const inputs = /\?([^#]+)/.exec(result)?.[1];
  const frame = Object.assign(document.createElement('iframe'), {
    src: `${location.origin}${button.dataset.share}?embed${inputs ? `&${inputs}` : ''}`,
    title: `Parley: ${rule.querySelector('h1, h3')?.textContent}`,
    width: '100%',
    height: String(heightOf(rule)),
    loading: 'lazy',
  });
  return copy(frame.outerHTML, 'Embed');
}
