import { readdirSync, readFileSync, statSync } from 'node:fs';

export const book = () => JSON.parse(readFileSync('dist/rules.json', 'utf8'));

const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .sort();

export const everyPage = () => filesIn('dist', '.html').map((file) => file.replace(/index\.html$/, ''));

export const fileOf = (path, dist = 'dist') => `${dist}${path.replace(/\/$/, '/index.html')}`;

/** The file in src/pages/ that makes a page. As in Astro, a fixed name beats a `[parameter]`, the earlier the more. */
function templateOf(path) {
  const fixedness = (template) => template.replace(/\/(\[)?[^/]*/g, (_, parameter) => (parameter ? 0 : 1));
  const addressOf = (template) => template.replace(/(\/index)?\.astro$/, '').replace(/\[\w+\]/g, '[^/]+');
  return filesIn('src/pages', '.astro')
    .filter((template) => new RegExp(`^${addressOf(template)}(/|\\.html)$`).test(path))
    .sort((a, b) => fixedness(b).localeCompare(fixedness(a)))[0];
}

/** The longest page of each template, for each of its games. */
export function eachKindOfPage() {
  const gameOf = (path) => /<html[^>]* data-game="(\w+)"/.exec(readFileSync(fileOf(path), 'utf8'))?.[1];
  const longestLast = everyPage().sort((a, b) => statSync(fileOf(a)).size - statSync(fileOf(b)).size);
  return [
    ...new Map(longestLast.map((path) => [`${templateOf(path)} ${gameOf(path)}`, path])).values(),
  ].sort();
}
