/** Where the site will be served: `SITE_URL`, always ending in a slash. */
export function siteAddress({ SITE_URL, PORT }: Record<string, string | undefined>): URL {
  const text = SITE_URL?.trim() || `http://127.0.0.1:${Number(PORT) || 4321}/`;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(`SITE_URL must be a full address such as https://example.org/rules/, not "${text}".`);
  }
  const { origin, pathname } = new URL(text);
  return new URL(pathname.replace(/\/*$/, '/'), origin);
}

/** Where the site's files are kept: `REPOSITORY_URL`, with no slash or ".git" at its end. It is optional. */
export function repositoryAddress({ REPOSITORY_URL }: Record<string, string | undefined>) {
  const text = REPOSITORY_URL?.trim();
  if (!text) return undefined;
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text))
    throw new Error(
      `REPOSITORY_URL must be a full address such as https://github.com/you/parley, not "${text}".`,
    );
  // The origin leaves out any name and token, which a clone's address can hold.
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/(\.git)?\/*$/, '');
}
