// `client:table`. Astro inlines this ahead of the table, which is built empty so that it paints at once.
import type { ClientDirective } from 'astro';

const { classList, dataset } = document.documentElement;
const earlyTaps: HTMLElement[] = [];

// These hide the empty table's words from a GM who has saves, or has followed a link to a tracker.
classList.toggle('table-addressed', location.search !== '');
try {
  classList.toggle('table-used', localStorage.getItem(`${dataset.storage}place`) !== null);
} catch {
  // With storage blocked, the table is empty.
}

addEventListener(
  'click',
  (event) => {
    const button = (event.target as Element).closest<HTMLElement>('[data-opening] button');
    if (!button) return;
    event.stopImmediatePropagation();
    earlyTaps.push(button);
  },
  true,
);

addEventListener('table-open', async () => {
  for (const button of earlyTaps.splice(0)) {
    button.click();
    await new Promise((drawn) => setTimeout(drawn));
  }
});

const table: ClientDirective = async (load) => {
  try {
    const hydrate = await load();
    await hydrate();
  } catch (error) {
    classList.add('table-failed');
    throw error;
  }
};

export default table;
