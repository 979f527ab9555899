// `client:calculator`. Astro inlines this ahead of a page's first calculator, so it runs before any can be tapped.
// The built page holds the default answers. This keeps them out of sight whenever they may not be the reader's.
import type { ClientDirective } from 'astro';
import { holdStill } from '@/browser/hold-still.ts';

const WAITING = 'astro-island[ssr]';
const LOADING = 'Loading the calculator…';
// A frame that is sandboxed without `allow-same-origin` has no origin, and gets scripts only from a host that allows any.
const FAILED =
  origin === 'null'
    ? 'The calculator cannot run in this frame: its sandbox needs allow-same-origin, or this site must allow CORS.'
    : 'The calculator could not load. Check the connection, then reload the page.';

const { classList } = document.documentElement;
const earlyActions: (() => void)[] = [];

const parsed = new Promise((resolve) => document.addEventListener('readystatechange', resolve));

/** Preact removes the message when it takes over. */
function withholdAnswers(message: string) {
  classList.add('answers-withheld');
  for (const status of document.querySelectorAll(`${WAITING} [role=status]`)) {
    status.querySelector('.standby')?.remove();
    status.append(
      Object.assign(document.createElement('span'), { className: 'standby', textContent: message }),
    );
  }
}

for (const type of ['click', 'input']) {
  addEventListener(
    type,
    ({ target }) => {
      const control = (target as Element).closest('input, button');
      holdStill(control && control.closest('.stepper, .calculator, .chooser'));
    },
    true,
  );
}

function noteUse(control: Element, repeat: () => void) {
  // From now on its answer stays in sight.
  if (control.closest('.inputs, .controls'))
    control.closest('.planning, .calculator')?.toggleAttribute('data-used', true);
  if (!control.closest(WAITING) || classList.contains('calculators-failed')) return;
  earlyActions.push(repeat);
  withholdAnswers(LOADING);
}

addEventListener('click', ({ target }) => {
  const control = (target as Element).closest<HTMLElement>(
    'button:not([data-copy-link], [data-share]), [type=radio]',
  );
  if (control) noteUse(control, () => control.click());
});

addEventListener('input', ({ target }) => {
  const box = target as HTMLInputElement;
  const { type, value } = box;
  if (type === 'text') noteUse(box, () => Object.assign(box, { value }).dispatchEvent(new Event('input')));
});

function withholdForLink() {
  if (location.hash.includes('--') || classList.contains('house-ruled')) withholdAnswers(LOADING);
}

withholdForLink();
addEventListener('hashchange', withholdForLink);
void parsed.then(withholdForLink);

const calculator: ClientDirective = async (load) => {
  await parsed;
  try {
    const hydrate = await load();
    holdStill(document.querySelector(':target'));
    await hydrate();
  } catch (error) {
    classList.add('calculators-failed');
    withholdAnswers(FAILED);
    throw error;
  }
  // The calculators share their inputs, so early taps are repeated in the order made, once all are running.
  if (!document.querySelector(WAITING)) for (const repeat of earlyActions.splice(0)) repeat();
};

export default calculator;
