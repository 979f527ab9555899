import { useEffect, useState } from 'preact/hooks';
import { href } from '@/lib/links.ts';
import { pack } from '@/share/link-data.ts';

/** `start`, followed by `content` packed: undefined until it is made, and null if that is too large for a link. */
export function useLink(start: string, content: string) {
  const [made, setMade] = useState<{ content: string; packed: string | null }>();
  useEffect(() => {
    let isWanted = true;
    void pack(content).then((packed) => isWanted && setMade({ content, packed }));
    return () => {
      isWanted = false;
    };
  }, [content]);
  // An older link could hold what has just been hidden.
  if (made?.content !== content) return undefined;
  return made.packed && location.origin + href(start) + made.packed;
}

export const isThisComputerOnly = () => /^(127\.|localhost$|\[::1\])/.test(location.hostname);
