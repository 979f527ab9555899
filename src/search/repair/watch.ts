import { houseRulesHref, href, sceneHref } from '@/lib/links.ts';

/** Loads the repair only if the address has an anchor that leads nowhere. */
export function watchAnchors() {
  // Some pages keep data in their anchor, and the 404 page repairs the path first.
  const keepsData = [href('table/'), houseRulesHref(), sceneHref('shared')].some((page) =>
    location.pathname.startsWith(page),
  );
  if (keepsData || document.querySelector('.not-found')) return;
  function check() {
    const id = location.hash.slice(1);
    if (id && id !== 'top' && !document.getElementById(id))
      void import('./repair.ts').then(({ repairAnchor }) => repairAnchor());
  }
  check();
  addEventListener('hashchange', check);
}
