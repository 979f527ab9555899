import { byId, on } from '@/browser/dom.ts';
import { toast } from '@/browser/toast.ts';

/** Copies and confirms, and says whether that worked. Over plain HTTP there is no clipboard API, and if the old command fails too, the text stays on show, selected. */
export async function copy(text: string, what: string) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const box = byId<HTMLTextAreaElement>('copy-text');
    box.value = text;
    const dialog = byId<HTMLDialogElement>('copy-dialog');
    dialog.showModal();
    box.select();
    if (!document.execCommand('copy')) return false;
    dialog.close();
  }
  toast(`${what} copied`);
  return true;
}

export const copyLink = (address: string) => copy(new URL(address, location.href).href, 'Link');

export function enableCopyLinks() {
  on('click', '[data-copy-link]', ({ dataset }) => copyLink(dataset.copyLink ?? ''));
}
