import { toast } from '@/browser/toast.ts';
import { absolute, href } from '@/lib/links.ts';

export function download(file: File) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function localDate() {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
}

/** A name that has nothing that a file system would refuse. */
export const fileNameOf = (name: string) =>
  [...name.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')].slice(0, 60).join('').replace(/^-|-$/g, '');

export const datedFile = (name: string, ending: string, type: string, text: string) =>
  new File([text], `${fileNameOf(name)}-${localDate()}.${ending}`, { type });

export const jsonFile = (name: string, text: string) => datedFile(name, 'json', 'application/json', text);

// Chrome says that it can share any file, and then refuses all but a few kinds. Plain text is one.
const asPlainText = (file: File) =>
  new File([file], file.name.replace(/\w+$/, 'txt'), { type: 'text/plain' });

export const hasShareSheet = () => !!navigator.canShare?.({ files: [asPlainText(new File([], 'any.txt'))] });

/** Offers a file to the share sheet, or downloads it if the sheet fails. False if the sheet was dismissed. */
export async function shareOrDownload(file: File) {
  try {
    await navigator.share({ files: [asPlainText(file)] });
    return true;
  } catch (error) {
    if ((error as Error).name === 'AbortError') return false;
  }
  download(file);
  toast('The file could not be sent, so it was saved');
  return true;
}

/** A build may be served from any address, so the file's links are made to lead to this one. */
export async function downloadMarkdown(path: string, amend: (markdown: string) => Promise<string>) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
  const text = (await response.text()).replaceAll(absolute(href()), location.origin + href());
  download(new File([await amend(text)], path.slice(path.lastIndexOf('/') + 1), { type: 'text/markdown' }));
}
