import { render } from 'preact';
import { isForInputMethod } from '@/browser/keys.ts';
import { loadHouseRules } from '@/house-rules/load.ts';
import type { Found } from '../engine.ts';
import { loadEngine } from '../load.ts';
import { Hits, summarise } from './Hits.tsx';

const EXAMPLES = 'Try “when can I roll again”, “DC” or “the NPC has had enough”.';

/** How long Pagefind gets before titles and aliases answer ahead of it. */
const PATIENCE_MS = 100;

const attached = new WeakSet<HTMLFormElement>();

/** Brings the form of SearchForm.astro to life. */
export function attachSearch(form: HTMLFormElement) {
  if (attached.has(form)) return;
  attached.add(form);
  const input = form.querySelector('input') as HTMLInputElement;
  const status = form.querySelector('[role=status]') as HTMLElement;
  const list = form.querySelector('.hits') as HTMLElement;
  const links = () => [...list.querySelectorAll<HTMLElement>('.hit')];

  let houseRules: Awaited<ReturnType<typeof loadHouseRules>> = null;

  function show(query: string, found: Found | undefined, isLoading = false) {
    // A slow earlier query must not replace a later one.
    if (query !== input.value.trim()) return;
    // Keyed, so that no text is reused: a browser's page translation may have replaced it.
    const isShown = query && found && !(isLoading && !found.hits.length);
    render(isShown && <Hits key={query} hits={found.hits} houseRules={houseRules} />, list);
    if (!found) status.textContent = 'Search could not be loaded. Check the connection, then try again.';
    else status.textContent = query ? summarise(query, found, isLoading) : EXAMPLES;
  }

  /** Settles once there is a hit to open, or none is coming. The full results may follow. */
  async function showResults() {
    const query = input.value.trim();
    if (query && !list.hasChildNodes()) status.textContent = 'Searching…';
    const [engine, loaded] = await Promise.all([loadEngine(), loadHouseRules()]);
    if (!engine) return show(query, undefined);
    houseRules = loaded;
    const ownWords = loaded?.ownWords();
    const inFull = engine.inFull(query, ownWords).catch(() => undefined);
    const isSlow = await Promise.race([
      inFull.then(() => false),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, true)),
    ]);
    if (isSlow) show(query, await engine.byTitle(query, ownWords), true);
    const finished = inFull.then(async (found) =>
      show(query, found ?? (await engine.byTitle(query, ownWords))),
    );
    if (!isSlow || !links().length) await finished;
  }

  let shown = showResults();
  input.addEventListener('input', () => (shown = showResults()));
  addEventListener('online', () => (shown = showResults()));

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void shown.then(() => links()[0]?.click());
  });

  // A link to an anchor on this very page would leave the dialog open over it.
  list.addEventListener(
    'click',
    (event) => (event.target as Element).closest('a') && form.closest('dialog')?.close(),
  );

  form.addEventListener('keydown', (event) => {
    if (isForInputMethod(event)) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [input, ...links()];
    if (step) {
      event.preventDefault();
      stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
    } else if (
      list.contains(event.target as Node) &&
      /^(\S|Backspace)$/.test(event.key) &&
      !event.ctrlKey &&
      !event.metaKey
    ) {
      input.focus();
    }
  });
}
