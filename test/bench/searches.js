import { median, newPhone } from './phone.js';

const RUNS = 5;

/** Each query, and the address of its right first result. The last is in no title or alias. */
const QUERIES = {
  'when can i roll again': '/influence/cooldown/',
  'the npc has had enough': '/negotiation/out-of-patience/',
  'what does detriment mean': '/glossary/#negotiation--detriment',
  'drunk sculptor': '/influence/worked-example/',
};

/** Opens the box with the query in it, and waits for the frame that shows the right result first. */
function timeSearch([query, address]) {
  const started = performance.now();
  document.querySelector('#search-input').value = query;
  document.querySelector('[data-search]').click();
  return new Promise((resolve, reject) => {
    setTimeout(reject, 10_000, new Error(`“${query}” did not find ${address} first.`));
    new MutationObserver(() => {
      if (document.querySelector('.hit')?.getAttribute('href') === address)
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - started)));
    }).observe(document.querySelector('.hits'), { subtree: true, childList: true });
  });
}

/** A first search, with nothing of it cached, from a page that has loaded no other script. */
export async function measureSearches(origin) {
  const rows = {};
  for (const search of Object.entries(QUERIES)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await newPhone();
      await page.goto(`${origin}/negotiation/goal/`, { waitUntil: 'networkidle' });
      times.push(await page.evaluate(timeSearch, search));
      await page.context().close();
    }
    rows[search[0]] = { 'right first result, ms': Math.round(median(times)) };
  }
  return rows;
}
