// Every internal address is made here, so that the site works under any base path.

export const href = (path = '') => `${import.meta.env.BASE_URL}${path}`;

export const absolute = (path: string) => new URL(path, import.meta.env.SITE).href;

/** A page's own address, as the other functions here write it. */
export const pageOf = ({ pathname }: URL) => pathname.replace(/\/?$/, '/');

export const gameOf = (ruleId: string) => ruleId.slice(0, ruleId.indexOf('/'));

export const slugOf = (ruleId: string) => ruleId.slice(ruleId.indexOf('/') + 1);

export const chapterHref = (game: string) => href(`${game}/`);

/** A game's player's card or, with no game, the page that has them all. */
export const howToPlayHref = (game?: string) => href(game ? `${game}/how-to-play/` : 'how-to-play/');

/** A game's guide for the GM or, with no game, the page that leads to them all. */
export const howToRunHref = (game?: string) => href(game ? `${game}/how-to-run/` : 'how-to-run/');

export const sceneHref = (scene?: string) => href(scene ? `scenes/${scene}/` : 'scenes/');

export const exampleHref = (game: string) => href(`${game}/example/`);

export const cheatSheetHref = (game?: string) => href(game ? `cheat-sheet/#part-${game}` : 'cheat-sheet/');

export const ruleHref = (ruleId: string) => href(`${ruleId}/`);

export const inChapterHref = (ruleId: string) => `${chapterHref(gameOf(ruleId))}#${slugOf(ruleId)}`;

export const rowAnchor = (ruleId: string, row: string) => `${slugOf(ruleId)}--${row}`;

export const rulingHref = (rulingId: string) => href(`rulings/${rulingId}/`);

export const houseRulesHref = () => href('house-rules/');

export const termAnchor = (game: string, term: string) => `${game}--${term}`;

export const termHref = (game: string, term: string) => href(`glossary/#${termAnchor(game, term)}`);

/** `/influence/cooldown/` has the preview picture `influence/cooldown`. */
export const pictureName = (page: string) => page.slice(href().length).replace(/\/$/, '');

export const pictureHref = (page: string) => href(`pictures/${pictureName(page)}.png`);

/** Several sites can share an origin, so storage keys, caches and channels all start with this. */
export const storagePrefix = `parley:${href()}:`;

export const withQuery = (address: string, query: string) =>
  query ? address.replace(/#|$/, (hash) => `?${query}${hash}`) : address;

export const changesHref = () => href('changes/');
