/** What `/pages.json` holds for each page, so that a damaged link can be matched to one. */
export interface SitePage {
  /** Without the site's base, such as `influence/cooldown/`. */
  path: string;
  name: string;
  game?: string;
  /** A rule's displayed number, and then any that it had in earlier editions. */
  numbers?: string[];
}
