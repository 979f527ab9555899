import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '@/ui/Button.tsx';

interface Props<Item> {
  items: Item[];
  first: number;
  class: string;
  label: string;
  children: (item: Item) => ComponentChild;
}

const PAGE = 100;

/** A list that draws only as much as is asked for, so that a long campaign stays quick. */
export function Paged<Item>({ items, first, label, children, ...rest }: Props<Item>) {
  const [shown, setShown] = useState(first);
  const more = items.length - shown;
  return (
    <>
      <ul aria-label={label} {...rest}>
        {items.slice(0, shown).map(children)}
      </ul>
      {more > 0 && (
        <Button kind="quiet" onClick={() => setShown(shown + PAGE)}>
          Show {more > PAGE ? `${PAGE} of ${more}` : more} more
        </Button>
      )}
    </>
  );
}
