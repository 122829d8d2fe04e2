import { memo, type MouseEvent, type ReactElement } from 'react';
import { Link, type To } from 'react-router';
import { useTexts } from '../../texts';
import { cellAttributes, type Column } from './column';

interface DataRowProps<Row> {
  row: Row;
  columns: Column<Row>[];
  rowLink: ((row: Row) => To) | undefined;
  /** Set while it stands in for rows that are loading. */
  isLeaving: boolean;
  /** What its checkbox calls it. This and the next two are set in a table whose rows can be selected. */
  name: string | undefined;
  selected: boolean | undefined;
  onToggle: ((row: Row) => void) | undefined;
}

const controls = 'a, button, input, label, select, textarea, [data-select]';

function PlainRow<Row>({
  row,
  columns,
  rowLink,
  name = '',
  selected,
  onToggle,
}: DataRowProps<Row>): ReactElement {
  const t = useTexts();

  const follow = ({ target, currentTarget, ctrlKey, metaKey, shiftKey }: MouseEvent): void => {
    // React also brings here the clicks in a menu or dialog that a cell has opened, outside the row.
    const isOnRow = target instanceof Element && currentTarget.contains(target) && !target.closest(controls);
    if (!isOnRow || getSelection()?.toString()) return;
    // With the keys that open a link in another tab.
    const click = new window.MouseEvent('click', {
      bubbles: true,
      cancelable: true,
      ctrlKey,
      metaKey,
      shiftKey,
    });
    currentTarget.querySelector('[data-row-link]')?.dispatchEvent(click);
  };

  return (
    <tr data-link={rowLink && ''} data-selected={selected || undefined} onClick={follow}>
      {onToggle && (
        <td data-select>
          <input
            type="checkbox"
            aria-label={t('table.select', { name })}
            checked={selected}
            onChange={() => onToggle(row)}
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
  );
}

/** A row that is about to be replaced is not worth drawing again, unless it is ticked. */
function staysAsItIs<Row>(before: DataRowProps<Row>, now: DataRowProps<Row>): boolean {
  const watched = now.isLeaving
    ? (['row', 'selected'] as const)
    : (['row', 'selected', 'columns', 'rowLink', 'name', 'onToggle', 'isLeaving'] as const);
  return watched.every((prop) => before[prop] === now[prop]);
}

/** Ticking one row renders no other. The cast gives back the type parameter, which `memo` loses. */
export const DataRow = memo(PlainRow, staysAsItIs) as typeof PlainRow;
