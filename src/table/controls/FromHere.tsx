import { useLayoutEffect, useState } from 'preact/hooks';
import { afterFrame } from '@/browser/after-frame.ts';

interface Props {
  /** Every value that `work` reads. The odds are worked out again when this changes. */
  given: unknown;
  work: () => string;
}

/** The odds from here. They are worked out after the frame that shows a tap's result, so they never delay it. */
export function FromHere({ given, work }: Props) {
  const [words, setWords] = useState('');
  useLayoutEffect(() => afterFrame(() => setWords(work())), [JSON.stringify(given)]);
  return <small class="odds-from-here">{words}</small>;
}
