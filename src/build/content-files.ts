import { parseFrontmatter } from '@astrojs/markdown-remark';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** Every rule or every ruling in `content/`, for what runs before Astro's collections exist. */
export const contentFiles = (kind: 'rules' | 'rulings') =>
  readdirSync('content', { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((file) => {
      const [, game, folder, slug] = /^([^/\\]+)[/\\](\w+)[/\\](.+)\.mdx$/.exec(file) ?? [];
      if (folder !== kind) return [];
      const path = resolve('content', file);
      const { frontmatter } = parseFrontmatter(readFileSync(path, 'utf8'));
      return { id: kind === 'rules' ? `${game}/${slug}` : slug, game, path, frontmatter };
    });
