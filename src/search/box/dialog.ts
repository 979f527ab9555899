import { byId, isPlainClick, on } from '@/browser/dom.ts';
import { loadLexicon } from './lexicon-file.ts';

/** Starts a search form, fetching the code on first use. Without it, the form submits to the search page. */
export function startSearch(form: HTMLFormElement) {
  form.querySelector('input')?.select();
  void loadLexicon();
  const attached = import('./attach.tsx')
    .then(({ attachSearch }) => attachSearch(form))
    .catch(() =>
      form
        .querySelector('[role=status]')
        ?.replaceChildren('Search could not be loaded. Check the connection, then press Enter.'),
    )
    .then(() => (form.onsubmit = null));
  // An Enter that beats the code waits for it.
  form.onsubmit = () => {
    void attached.then(() => form.requestSubmit());
    return false;
  };
}

function openSearch(event: Event) {
  event.preventDefault();
  const dialog = byId<HTMLDialogElement | HTMLElement>('search');
  if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
  byId('search-input').focus();
  startSearch(byId('search-form'));
}

/** On a keyboard with no Latin letters, a shortcut goes by where its key is. */
const BY_PLACE: Record<string, string> = { KeyK: 'k', Slash: '/' };

function isShortcut({ key, code, target, ctrlKey, metaKey, altKey, shiftKey, isComposing }: KeyboardEvent) {
  const pressed = /^[ -~]$/.test(key) ? key.toLowerCase() : BY_PLACE[code];
  if (isComposing) return false;
  if (pressed === 'k') return (ctrlKey || metaKey) && !altKey && !shiftKey;
  const typing = (target as Element).matches('textarea, select, input:not([type=radio], [type=checkbox])');
  // Ctrl with Alt is how some keyboards type a slash.
  return pressed === '/' && !typing && !metaKey && ctrlKey === altKey;
}

export function enableSearchDialog() {
  on('click', '[data-search]', (_, event) => isPlainClick(event) && openSearch(event));
  document.addEventListener('keydown', (event) => isShortcut(event) && openSearch(event));

  // A drag that starts or ends inside the dialog also counts as a click on it.
  let pressedOutside = false;
  on('pointerdown', 'dialog#search', (dialog, { target }) => (pressedOutside = target === dialog));
  on('pointerup', 'dialog#search', (dialog, { target }) => (pressedOutside &&= target === dialog));
  on(
    'click',
    'dialog#search',
    (dialog, { target }) => pressedOutside && target === dialog && (dialog as HTMLDialogElement).close(),
  );
}
