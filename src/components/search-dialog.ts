import { byId, isPlainClick, on } from '@/browser/dom.ts';

/** Starts a search form, fetching the code on first use. Without it, the form still submits. */
export function startSearch(form: HTMLFormElement) {
  form.querySelector('input')?.select();
  import('@/widgets/search/attach.tsx').then(
    ({ attachSearch }) => attachSearch(form),
    () =>
      (form.querySelector('[role=status]') as HTMLElement).replaceChildren(
        'Search could not be loaded. Check the connection, then reload the page.',
      ),
  );
}

function openSearch(event: Event) {
  event.preventDefault();
  const dialog = byId<HTMLDialogElement | HTMLElement>('search');
  if (dialog instanceof HTMLDialogElement && !dialog.open) dialog.showModal();
  byId('search-input').focus();
  startSearch(byId('search-form'));
}

export function enableSearchDialog() {
  on('click', '[data-search]', (_, event) => isPlainClick(event) && openSearch(event));
  on(
    'click',
    'dialog#search',
    (dialog, event) => event.target === dialog && (dialog as HTMLDialogElement).close(),
  );
  document.addEventListener('keydown', (event) => {
    const typing = (event.target as Element).matches(
      'textarea, select, input:not([type=radio], [type=checkbox])',
    );
    const withControl = event.ctrlKey || event.metaKey;
    if (withControl ? event.key.toLowerCase() === 'k' : event.key === '/' && !typing) openSearch(event);
  });
}
