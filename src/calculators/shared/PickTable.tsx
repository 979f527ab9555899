import { useLayoutEffect } from 'preact/hooks';
import type { Input } from '@/lib/inputs/input.ts';
import { rowAnchor, slugOf } from '@/lib/links.ts';
import { $query, setAnchor } from '@/address/query.ts';
import { RuleTable, type Table } from './RuleTable.tsx';
import { useQuery } from '@/address/use-query.ts';

interface Props {
  table: Table;
  /** The inputs by which a link can name a row. They outrank its anchor. */
  inputs: Input<unknown>[];
  rowIn: (query: URLSearchParams) => string | undefined;
  onPick: (row: string) => void;
}

/** A rule's table as its calculator. The row that the address links to is always the one picked. */
export function PickTable({ table, inputs, rowIn, onPick }: Props) {
  useLayoutEffect(() => {
    const linkedRow = () =>
      table.rows.find(({ id }) => location.hash === `#${rowAnchor(table.rule, id)}`)?.id;
    function pickLinkedRow() {
      const row = linkedRow();
      if (row) onPick(row);
    }
    if (!inputs.some(({ name }) => $query.get().has(name))) pickLinkedRow();
    addEventListener('hashchange', pickLinkedRow);
    $query.subscribe((query) => {
      const row = linkedRow();
      if (row && row !== rowIn(query)) setAnchor(slugOf(table.rule));
    });
  }, []);

  return <RuleTable table={table} pick={{ value: rowIn(useQuery()), onPick }} />;
}
