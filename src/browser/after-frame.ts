/** A frame's own script ends before the browser has drawn it, and a task with no delay would hold the drawing up. */
const DRAWING_MS = 20;

/** Runs `task` once the next frame is on screen, so that it never delays a tap's result. It returns a way to cancel. */
export function afterFrame(task: () => void) {
  let timer: ReturnType<typeof setTimeout>;
  const frame = requestAnimationFrame(() => (timer = setTimeout(task, DRAWING_MS)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
