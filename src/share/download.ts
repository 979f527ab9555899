import { absolute, href } from '@/lib/links.ts';

function download(name: string, content: Blob) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function localDate() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

export const downloadJson = (name: string, text: string) =>
  download(`${name}-${localDate()}.json`, new Blob([text], { type: 'application/json' }));

/** A build may be served from any address, so the file's links are made to lead to this one. */
export async function downloadMarkdown(path: string, amend: (markdown: string) => Promise<string>) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
  const text = (await response.text()).replaceAll(absolute(href()), location.origin + href());
  download(path.slice(path.lastIndexOf('/') + 1), new Blob([await amend(text)], { type: 'text/markdown' }));
}
