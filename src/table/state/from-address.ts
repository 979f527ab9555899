// Starts the scene that a link from the book asks for.
import { quoted, readAll } from '@/lib/inputs/input.ts';
import { INPUT_NAMES } from '@/lib/inputs/names.ts';
import { SIZES } from '@/lib/inputs/negotiation.ts';
import { href } from '@/lib/links.ts';
import { toId } from '@/lib/parse-query.ts';
import { readQuery } from '@/lib/read-query.ts';
import { bad, good, type Result } from '@/lib/result.ts';
import { resized } from '@/scene/sizes.ts';
import type { WrittenScene } from '@/scene/scene.ts';
import { trackerFromLink, withLinkSettings } from '../model/from-book.ts';
import { fromScene } from '../model/from-scene.ts';
import { $campaign } from './campaigns.ts';
import { addTracker, writeOwn } from './taps.ts';

import { NOT_LOADED, refuse } from './incoming.ts';

const BOOK_INPUTS = [...new Set(Object.values(INPUT_NAMES).flat())];

async function fetchReadyScene(id: string): Promise<Result<WrittenScene>> {
  const response = await fetch(href(`scenes/${encodeURIComponent(id)}.json`)).catch(() => null);
  if (!response) return bad(NOT_LOADED);
  const scene: WrittenScene | null = response.ok ? await response.json().catch(() => null) : null;
  return scene ? good(scene) : bad(`There is no ready scene called ${quoted(id)}.`);
}

/**
 * Adds a scene with the party, sizes and house rules that `query` names. The address is replaced, so that a reload does
 * not add the scene again.
 */
function addScene(scene: WrittenScene, query: URLSearchParams, readyId?: string) {
  const { head } = $campaign.get();
  const sizes = query.has(SIZES.patience.name) ? readAll(query, SIZES) : null;
  if (sizes && !sizes.ok) return refuse(sizes.problems);
  const sized = sizes && scene.game === 'negotiation' ? resized(scene, sizes.value) : scene;
  const { tracker, people } = fromScene(sized, head, readyId);
  const sent = withLinkSettings(tracker, query, head);
  if (sent.ok) addTracker({ label: 'Added a scene', tracker: sent.value, people }, 'replaceState');
  else refuse(sent.problems);
}

async function addLinkedScene(query: URLSearchParams, readyId?: string) {
  const { hash } = location;
  const scene =
    readyId === undefined
      ? await import('@/scene/link.ts').then(
          ({ sceneInLink }) => sceneInLink(hash),
          () => bad(NOT_LOADED),
        )
      : await fetchReadyScene(readyId);
  if (scene.ok) addScene(scene.value, query, readyId);
  else refuse(scene.problems);
}

function addFromBook(query: URLSearchParams) {
  const sent = trackerFromLink(query, $campaign.get().head);
  if (sent?.ok) addTracker({ label: 'Added from the book', tracker: sent.value }, 'replaceState');
  else if (sent) refuse(sent.problems);
}

export function startFromAddress() {
  const query = readQuery(location.search, BOOK_INPUTS);
  const [kind, game, readyId] = ['new', 'game', 'scene'].map((name) => toId(query.get(name) ?? ''));
  if (kind === 'ready') void addLinkedScene(query, readyId);
  else if (kind === 'shared') void addLinkedScene(query);
  else if (kind === 'own') writeOwn(game === 'influence' ? game : 'negotiation');
  else addFromBook(query);
}
