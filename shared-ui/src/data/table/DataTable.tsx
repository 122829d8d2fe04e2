import { Box, chakra } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { Link, useNavigate, type To } from 'react-router';
import { Skeleton } from '../../core/states/Skeleton';
import { useTexts } from '../../texts';
import { tableStyle } from './tableStyle';
import type { Selection } from './useSelection';

export interface Column<Row, Field extends string = string> {
  header: string;
  /** A missing value shows as a dash. */
  cell: (row: Row) => ReactNode;
  /** The field that its header sorts by. */
  sort?: Field;
  align?: 'end';
  /** For secondary facts, such as dates. */
  muted?: boolean;
  /** Leaves the column out on phones (`md`), or on anything narrower than a laptop (`xl`). */
  hideBelow?: 'md' | 'xl';
}

export interface DataTableProps<Row extends { id: string }> {
  label: string;
  columns: Column<Row>[];
  /** While undefined, skeleton rows are shown. */
  rows: Row[] | undefined;
  /** Set while these rows stand in for the next, which are loading. */
  busy?: boolean;
  /** Where a row leads. Its first cell becomes the link, and a click anywhere on the row follows it. */
  rowLink?: (row: Row) => To;
  /** `value` is a field, with a leading `-` when descending. */
  sorting?: { value: string; onChange: (sort: string) => void };
  selection?: Selection<Row>;
}

const skeletonRows = 6;
// Above and below the rows, since dimmed text would be too faint to read. A quick answer comes before they show.
const progressLines = {
  pos: 'absolute',
  inset: '0',
  borderYWidth: '2px',
  borderColor: 'accent.solid',
  pointerEvents: 'none',
  animation: 'fade-in 150ms 100ms backwards, pulse 1s 250ms infinite',
} as const;
const controls = 'a, button, input, label, select, textarea, [data-select]';

export function DataTable<Row extends { id: string }>(props: DataTableProps<Row>): ReactElement {
  const { label, columns, rows, busy = false, rowLink, sorting, selection } = props;
  const t = useTexts();
  const navigate = useNavigate();

  const follow = (row: Row, { target, currentTarget }: MouseEvent): void => {
    // React also brings here the clicks in a menu or dialog that a cell has opened, outside the row.
    const isOnRow = target instanceof Element && currentTarget.contains(target) && !target.closest(controls);
    if (rowLink && isOnRow && !getSelection()?.toString()) void navigate(rowLink(row));
  };

  return (
    // Focusable, so that a table that is wider than the screen can be scrolled by keyboard.
    <Box
      role="group"
      aria-label={label}
      tabIndex={0}
      pos="relative"
      overflowX="auto"
      _focusVisible={{ outlineOffset: '-2px' }}
    >
      {busy && rows && <Box {...progressLines} />}
      <chakra.table aria-label={label} aria-busy={busy || !rows} css={tableStyle}>
        <thead>
          <tr>
            {selection && (
              <th data-select>
                <input
                  type="checkbox"
                  aria-label={t('table.selectAll')}
                  checked={selection.extent === 'all'}
                  ref={(input) => void (input && (input.indeterminate = selection.extent === 'some'))}
                  onChange={selection.toggleAll}
                />
              </th>
            )}
            {columns.map((column) => (
              <HeaderCell key={column.header} column={column} sorting={sorting} />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows?.map((row) => (
            <tr
              key={row.id}
              data-link={rowLink && ''}
              data-selected={selection?.has(row) || undefined}
              onClick={(event) => follow(row, event)}
            >
              {selection && (
                <td data-select>
                  <input
                    type="checkbox"
                    aria-label={t('table.select', { name: selection.nameOf(row) })}
                    checked={selection.has(row)}
                    onChange={() => selection.toggle(row)}
                  />
                </td>
              )}
              {columns.map((column, index) => (
                <td key={column.header} {...cellAttributes(column)}>
                  {index === 0 && rowLink ? (
                    <Link to={rowLink(row)} data-row-link>
                      {column.cell(row)}
                    </Link>
                  ) : (
                    (column.cell(row) ?? '—')
                  )}
                </td>
              ))}
            </tr>
          ))}
          {!rows &&
            Array.from({ length: skeletonRows }, (_, index) => (
              <tr key={index}>
                {selection && <td data-select />}
                {columns.map((column) => (
                  <td key={column.header} {...cellAttributes(column)}>
                    <Skeleton minW="16" />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </chakra.table>
    </Box>
  );
}

function cellAttributes<Row>({ align, muted, hideBelow }: Column<Row>): object {
  return { 'data-align': align, 'data-muted': muted || undefined, 'data-hide-below': hideBelow };
}

interface HeaderCellProps<Row extends { id: string }> extends Pick<DataTableProps<Row>, 'sorting'> {
  column: Column<Row>;
}

function HeaderCell<Row extends { id: string }>({ column, sorting }: HeaderCellProps<Row>): ReactElement {
  const { header, sort: field } = column;
  const ascends = field !== undefined && sorting?.value === field;
  const descends = sorting?.value === `-${field}`;
  return (
    <th
      scope="col"
      aria-sort={ascends ? 'ascending' : descends ? 'descending' : undefined}
      {...cellAttributes(column)}
    >
      {sorting && field ? (
        <button type="button" onClick={() => sorting.onChange(ascends ? `-${field}` : field)}>
          {header}
          {ascends && <ArrowUp aria-hidden />}
          {descends && <ArrowDown aria-hidden />}
        </button>
      ) : (
        header
      )}
    </th>
  );
}
