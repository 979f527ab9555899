/** Runs `task` once the next frame has been painted, so that it never delays a tap's result. It returns a way to cancel. */
export function afterFrame(task: () => void) {
  let timer: ReturnType<typeof setTimeout>;
  // With no delay at all, the task would go ahead of other work that is waiting for that frame.
  const frame = requestAnimationFrame(() => (timer = setTimeout(task, 1)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
