import { loadLexicon } from './box/lexicon-file.ts';
import { createEngine, type Engine } from './engine.ts';
import { openTextIndex, preloadIndex } from './text-index.ts';

let engine: Engine | undefined;

/** Undefined if the lexicon cannot be had, even at a second try. The next call tries again. */
export async function loadEngine() {
  const file = (await loadLexicon()) ?? (await loadLexicon());
  if (!file || engine) return engine;
  preloadIndex(file.indexFiles);
  return (engine = createEngine(
    file,
    () => openTextIndex(file.indexFiles),
    document.documentElement.dataset.game,
  ));
}
