// `npm run screens` writes contact sheets of the whole product to screens/.
import { findChromium } from '../support/chromium.js';
import { LAPTOP, SAFARI, test } from '../e2e/fixtures.ts';
import { TOURS } from '../e2e/states/tours.ts';
import { writeSheets } from './contact-sheet.js';

// `depth` is the most screens of one page. Only a chapter is longer, and its rules have pages of their own.
const CONDITIONS = {
  phone: { viewport: SAFARI, colorScheme: 'light', scale: 1, depth: 14 },
  laptop: { viewport: LAPTOP, colorScheme: 'light', scale: 0.5, depth: 10 },
  dark: { viewport: SAFARI, colorScheme: 'dark', scale: 1, depth: 2 },
};

const { pages, book, ...table } = TOURS;

test.use({ launchOptions: { executablePath: findChromium({ prefersShell: false }) } });

async function shoot(page, caption) {
  await page.bringToFront();
  await page.evaluate(() => document.fonts.ready);
  return { caption, png: await page.screenshot() };
}

/** Scrolls down the page a screen at a time, as a reader would. */
async function shootDownwards(page, caption, depth) {
  const shots = [await shoot(page, caption)];
  const scrollOn = () =>
    page.evaluate(() => {
      const rest = document.querySelector('main').getBoundingClientRect().bottom - innerHeight;
      scrollBy(0, innerHeight);
      return rest > 50;
    });
  while (shots.length < depth && (await scrollOn()))
    shots.push(await shoot(page, `${caption} (${shots.length + 1})`));
  return shots;
}

for (const [condition, { scale, depth, ...options }] of Object.entries(CONDITIONS)) {
  const tile = { width: options.viewport.width * scale, height: options.viewport.height * scale };

  test.describe(condition, () => {
    test.use(options);

    test('the book', async ({ page }) => {
      const shots = [];
      await pages(page, async (path) => shots.push(...(await shootDownwards(page, path, depth))));
      await book(page, async (state) => shots.push(await shoot(page, state)));
      await writeSheets(`${condition}-book`, shots, tile);
    });

    for (const [name, visit] of Object.entries(table))
      test(name, async ({ page }) => {
        const shots = [];
        await visit(page, async (state, shown = page) => shots.push(await shoot(shown, state)));
        await writeSheets(`${condition}-${name}`, shots, tile);
      });
  });
}
