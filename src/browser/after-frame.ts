/** Runs `task` once the next frame has been painted, so that it never delays a tap's result. It returns a way to cancel. */
export function afterFrame(task: () => void) {
  let timer: ReturnType<typeof setTimeout>;
  const frame = requestAnimationFrame(() => (timer = setTimeout(task)));
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}
