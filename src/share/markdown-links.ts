import { isPlainClick, on } from '@/browser/dom.ts';
import { toast } from '@/browser/toast.ts';

/** The browser's own download would keep the build's address in its links, and would fail offline. */
export function enableMarkdownDownloads(amend: (markdown: string) => Promise<string>) {
  on('click', 'a[download][href$=".md"]', (link, event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    import('./download.ts')
      .then(({ downloadMarkdown }) => downloadMarkdown((link as HTMLAnchorElement).pathname, amend))
      .catch(() => toast('That could not be loaded. Check the connection.'));
  });
}
