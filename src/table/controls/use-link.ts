import { useEffect, useState } from 'preact/hooks';
import { href } from '@/lib/links.ts';
import { pack } from '@/share/link-data.ts';

/**
 * A link made of `start` and the packed `content`. It is undefined while packing, and null if `content` is too large.
 */
export function useLink(start: string, content: string) {
  const [made, setMade] = useState<{ content: string; packed: string | null }>();
  useEffect(() => {
    let isWanted = true;
    void pack(content).then((packed) => isWanted && setMade({ content, packed }));
    return () => {
      isWanted = false;
    };
  }, [content]);
  // A link made from earlier content is never returned, because it could hold something that the GM has just hidden.
  if (made?.content !== content) return undefined;
  return made.packed ? location.origin + href(start) + made.packed : made.packed;
}

export const isThisComputerOnly = () => /^(127\.|localhost$|\[::1\])/.test(location.hostname);
