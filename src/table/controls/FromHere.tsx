import { useLayoutEffect, useState } from 'preact/hooks';

interface Props {
  /** All that `work` reads. */
  given: unknown;
  work: () => string;
}

/** The odds from here. They are worked out after the frame that shows a tap's result, so they never delay it. */
export function FromHere({ given, work }: Props) {
  const [words, setWords] = useState('');
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const frame = requestAnimationFrame(() => (timer = setTimeout(() => setWords(work()))));
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [JSON.stringify(given)]);
  return <small class="odds-from-here">{words}</small>;
}
