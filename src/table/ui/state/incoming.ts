// What comes to the table from outside: the book's links, tracker links and files.
import { atom } from 'nanostores';
import { quoted, readAll, valueOf } from '@/lib/inputs/input.ts';
import { INPUT_NAMES } from '@/lib/inputs/names.ts';
import { PCS, SIZES } from '@/lib/inputs/negotiation.ts';
import { href } from '@/lib/links.ts';
import { toId } from '@/lib/parse-query.ts';
import { readQuery } from '@/lib/read-query.ts';
import type { ReadyScene } from '@/lib/ready-scene.ts';
import { USUAL_PCS } from '@/rules/negotiation/index.ts';
import type { Campaign } from '../../model/campaign.ts';
import { trackerFromLink, withLinkSettings } from '../../model/from-book.ts';
import { fromReadyScene } from '../../model/from-ready-scene.ts';
import { packedIn } from '../../storage/link-fragment.ts';
import { $campaign } from './campaigns.ts';
import { $place, goTo } from './place.ts';
import { addTracker } from './taps.ts';

export interface Refusal {
  title: string;
  problems: string[];
}

/** `copies` are campaigns that this browser has outside its database. */
export type Offered = { file: File } | { packed: string } | { copies: Campaign[] } | Refusal;

/** The file or link that is being previewed. Nothing is added until the GM asks. */
export const $offered = atom<Offered | null>(null);

export function dismissOffered() {
  $offered.set(null);
  goTo($place.get(), 'replaceState');
}

function offerLink(address: string) {
  const packed = packedIn(new URL(address).hash);
  if (packed !== null) $offered.set({ packed });
}

const BOOK_INPUTS = [...new Set(Object.values(INPUT_NAMES).flat())];

async function addReadyScene(query: URLSearchParams) {
  const id = toId(query.get('scene') ?? '');
  const response = await fetch(href(`scenes/${encodeURIComponent(id)}.json`)).catch(() => null);
  const ready: ReadyScene | null = response?.ok ? await response.json().catch(() => null) : null;
  if (ready) {
    const { head } = $campaign.get();
    const sizes = ready.game === 'negotiation' && query.has(SIZES.patience.name) && readAll(query, SIZES);
    const fitted =
      sizes && sizes.ok
        ? {
            ...ready,
            clocks: {
              ...ready.clocks,
              patience: sizes.value.patience,
              ...(ready.clocks.persuasion && { persuasion: sizes.value.persuasion }),
              ...(ready.clocks.rival && { rival: sizes.value.rival }),
            },
          }
        : ready;
    const { tracker, people } = fromReadyScene(
      id,
      fitted,
      head,
      query.has(PCS.name) ? valueOf(query, PCS) : 0,
    );
    const sent = withLinkSettings({ ...tracker, plan: { pcs: USUAL_PCS } }, query, head);
    if (sent.ok) addTracker({ label: 'Added a ready scene', tracker: sent.value, people }, 'replaceState');
    else $offered.set({ title: 'This link could not start a tracker', problems: sent.problems });
  } else
    $offered.set({
      title: 'This link could not start a tracker',
      problems: [
        response
          ? `There is no ready scene called ${quoted(id)}.`
          : 'The scene could not be loaded. Check the connection, then reload the page.',
      ],
    });
}

function addFromBook(query: URLSearchParams) {
  const sent = trackerFromLink(query, $campaign.get().head);
  // Replacing the address keeps a reload from adding it twice.
  if (sent?.ok) addTracker({ label: 'Added from the book', tracker: sent.value }, 'replaceState');
  else if (sent) $offered.set({ title: 'This link could not start a tracker', problems: sent.problems });
}

export function watchAddress() {
  offerLink(location.href);
  addEventListener('hashchange', ({ newURL }) => offerLink(newURL));
  const query = readQuery(location.search, BOOK_INPUTS);
  if (toId(query.get('new') ?? '') === 'ready') void addReadyScene(query);
  else addFromBook(query);
}
