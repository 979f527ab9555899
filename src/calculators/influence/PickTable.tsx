import { useLayoutEffect } from 'preact/hooks';
import { writeAddress } from '@/address/query.ts';
import { $inputs } from '@/house-rules/in-force.ts';
import { ROW_INPUTS } from '@/lib/inputs/influence.ts';
import { rowAnchor, slugOf } from '@/lib/links.ts';
import { useQuery } from '../shared/query.ts';
import { RuleTable, type Table } from '../shared/RuleTable.tsx';

interface Props {
  table: Table;

  rowIn: (query: URLSearchParams) => string | undefined;
  onPick: (row: string) => void;
}

/** A rule's table as its calculator. The row that the address links to is always the one picked. */
export function PickTable({ table, rowIn, onPick }: Props) {
  useLayoutEffect(() => {
    const linkedRow = () =>
      table.rows.find(({ id }) => location.hash === `#${rowAnchor(table.rule, id)}`)?.id;
    const isPickedByInput = () => ROW_INPUTS[table.rule]?.some(({ name }) => $inputs.get().has(name));
    function pickLinkedRow() {
      const row = linkedRow();
      if (row && !(isPickedByInput() && row === rowIn($inputs.get()))) onPick(row);
    }
    // In a link that has both, an input outranks the anchor.
    if (!isPickedByInput()) pickLinkedRow();
    addEventListener('hashchange', pickLinkedRow);
    $inputs.subscribe((query) => {
      const row = linkedRow();
      if (row && isPickedByInput() && row !== rowIn(query)) writeAddress(slugOf(table.rule));
    });
  }, []);

  return <RuleTable table={table} pick={{ value: rowIn(useQuery()), onPick }} />;
}
