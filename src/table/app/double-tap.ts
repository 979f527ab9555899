// The second tap of a double tap is ignored, even if the first has put another control under the finger.

const QUICK_MS = 350;
const NEAR_PX = 24;

const CONTROLS = 'a, button, summary, [type=checkbox], [type=radio]';

/** Steppers, time and Undo count every tap. */
const REPEATING = '.stepper button, [data-repeats], [data-repeats] *';

export function guardDoubleTaps() {
  let last: { control: Element; event: MouseEvent; at: number } | undefined;
  const controlOf = ({ target }: Event) => (target as Element).closest(CONTROLS);

  function isSecondTap(event: MouseEvent) {
    if (!last || event.timeStamp - last.at > QUICK_MS) return false;
    if (controlOf(event) === last.control) return !last.control.matches(REPEATING);
    // A click made with the keyboard has a `detail` of 0 and no real position, so its distance means nothing.
    const { clientX, clientY, detail } = last.event;
    return (
      !!detail && !!event.detail && Math.hypot(event.clientX - clientX, event.clientY - clientY) < NEAR_PX
    );
  }

  function judge(event: MouseEvent) {
    const control = controlOf(event);
    if (last && isSecondTap(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      last.at = event.timeStamp;
    } else if (control) last = { control, event, at: event.timeStamp };
  }

  addEventListener('click', judge, true);
  // The second tap's mousedown is cancelled too, or it would move the focus or select text that has just appeared.
  addEventListener('mousedown', (event) => isSecondTap(event) && event.preventDefault(), true);
  addEventListener('beforeinput', () => (last = undefined), true);
}
