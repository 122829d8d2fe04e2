import { Box, chakra } from '@chakra-ui/react';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { startTransition, useOptimistic, type ReactElement } from 'react';
import type { To } from 'react-router';
import { Skeleton } from '../../core/states/Skeleton';
import { useTexts } from '../../texts';
import { cellAttributes, type Column } from './column';
import { DataRow } from './DataRow';
import { rowHeight, tableStyle } from './tableStyle';
import { useFirstRows } from './useFirstRows';
import type { Selection } from './useSelection';

interface Sorting {
  /** A field, with a leading `-` when descending. */
  value: string;
  onChange: (sort: string) => void;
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
  sorting?: Sorting;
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

export function DataTable<Row extends { id: string }>(props: DataTableProps<Row>): ReactElement {
  const { label, columns, rows, busy = false, rowLink, selection } = props;
  const t = useTexts();
  const sorting = useImmediateSorting(props.sorting);
  const drawn = useFirstRows(rows);
  const rowsToCome = (rows?.length ?? 0) - (drawn?.length ?? 0);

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
          {drawn?.map((row) => (
            <DataRow
              key={row.id}
              row={row}
              columns={columns}
              rowLink={rowLink}
              isLeaving={busy}
              name={selection?.nameOf(row)}
              selected={selection?.has(row)}
              onToggle={selection?.toggle}
            />
          ))}
          {/* Keeps the page from scrolling meanwhile. */}
          {rowsToCome > 0 && <tr aria-hidden style={{ height: `calc(${rowsToCome} * ${rowHeight})` }} />}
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

/** Moves the arrow at the click. A sort that is kept in the URL comes back only once the whole page has rendered. */
function useImmediateSorting(sorting: Sorting | undefined): Sorting | undefined {
  const [value, show] = useOptimistic(sorting?.value ?? '');
  const onChange = (sort: string): void =>
    startTransition(() => {
      show(sort);
      sorting?.onChange(sort);
    });
  return sorting && { value, onChange };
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
