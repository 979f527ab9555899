import { rowAnchor, ruleHref } from '@/lib/links.ts';
import type { RuleId } from '@/rules/ids.ts';
import './rule-table.css';

export interface Table {
  rule: RuleId;
  columns: string[];
  /** The first cell names the row and the last is its prose. Each reads on its own, as a phone shows no column heads. */
  rows: { id: string; cells: string[] }[];
}

interface Props {
  table: Table;
  /** Makes the table a calculator. */
  pick?: { value: string | undefined; onPick: (id: string) => void };
  /** With no anchors or links, for a copy of the table away from its rule. */
  plain?: boolean;
}

export function RuleTable({ table: { rule, columns, rows }, pick, plain }: Props) {
  return (
    <table class="rule-table">
      <thead>
        <tr>
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
          {!plain && (
            <th scope="col" class="row-link">
              <span class="unseen">Share</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ id, cells: [name, ...cells] }) => (
          <tr id={plain ? undefined : rowAnchor(rule, id)}>
            <th scope="row">
              {pick ? (
                <label>
                  <input
                    type="radio"
                    name={`${rule}-row`}
                    value={id}
                    checked={id === pick.value}
                    onClick={() => pick.onPick(id)}
                  />
                  {name}
                </label>
              ) : (
                name
              )}
            </th>
            {cells.map((cell, index) => (
              <td class={index === cells.length - 1 ? 'prose' : undefined}>{cell}</td>
            ))}
            {!plain && (
              <td class="row-link">
                <button
                  type="button"
                  class="live"
                  popovertarget="share-menu"
                  data-share={`${ruleHref(rule)}#${rowAnchor(rule, id)}`}
                  aria-label={`Share row: ${name}`}
                />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const staticTable = (table: Table) => (props: Pick<Props, 'plain'>) => (
  <RuleTable table={table} {...props} />
);

export const tableOf = <Row,>(
  rule: RuleId,
  columns: string[],
  rows: Record<string, Row>,
  cells: (row: Row, id: string) => string[],
): Table => ({
  rule,
  columns,
  rows: Object.entries(rows).map(([id, row]) => ({ id, cells: cells(row, id) })),
});
