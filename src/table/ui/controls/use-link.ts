import { useEffect, useState } from 'preact/hooks';
import { href } from '@/lib/links.ts';
import { pack } from '@/share/link-data.ts';
import type { Shared } from '../../model/shared-tracker.ts';
import { writeSave } from '../../storage/envelope.ts';
import { LINK_FRAGMENT } from '../../storage/link-fragment.ts';

/** A link to `page` that holds `shared`: undefined until it is made, and null if that is too large for one. */
export function useLink(page: string, shared: Shared) {
  const content = writeSave('parcel', shared);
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
  return made.packed && `${location.origin}${href(page)}${LINK_FRAGMENT}${made.packed}`;
}

export const isThisComputerOnly = () => /^(127\.|localhost$|\[::1\])/.test(location.hostname);
