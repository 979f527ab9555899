const NAMED = 6;

/** "A, B and C". A long list ends with how many more there are. */
export const inList = (items: string[]) =>
  new Intl.ListFormat('en-GB').format(
    items.length > NAMED + 1 ? [...items.slice(0, NAMED), `${items.length - NAMED} more`] : items,
  );
