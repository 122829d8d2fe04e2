import { renderHook } from '@testing-library/react';
import { useFirstRows } from './useFirstRows';

const rowsFrom = (first) => Array.from({ length: 100 }, (_, index) => ({ id: String(first + index) }));

/** How many rows each render drew, after the rows were replaced. */
function drawnAfter(before, after) {
  const counts = [];
  const { rerender } = renderHook((rows) => counts.push(useFirstRows(rows)?.length), {
    initialProps: before,
  });
  counts.length = 0;
  rerender(after);
  return counts;
}

test('new rows are drawn a screenful first, and then all', () => {
  expect(drawnAfter(rowsFrom(0), rowsFrom(100))).toEqual([25, 100]);
});

test('rows that were there stay, when the list is read again', () => {
  expect(drawnAfter(rowsFrom(0), rowsFrom(0).with(40, { id: 'new' }))).toEqual([100, 100]);
});
