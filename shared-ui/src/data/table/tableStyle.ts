import type { SystemStyleObject } from '@chakra-ui/react';
import { tickStyle } from '../../core/controls/inputs';

export const rowHeight = '2.625rem';

/** Cells are plain elements, styled once from here: a styled component per cell makes a long table many times slower. */
export const tableStyle: SystemStyleObject = {
  w: 'full',
  // Collapsed borders have the whole table painted again when one row changes.
  borderCollapse: 'separate',
  borderSpacing: '0',
  fontVariantNumeric: 'tabular-nums',
  '& :is(th, td)': { px: '3', textAlign: 'start', whiteSpace: 'nowrap' },
  '& :is(th, td):first-of-type': { ps: '4' },
  '& :is(th, td):last-of-type': { pe: '4' },
  '& th': { h: '9', bg: 'bg.subtle', color: 'fg.muted', fontSize: 'xs', fontWeight: 'medium' },
  '& th button': { display: 'inline-flex', alignItems: 'center', gap: '1', minH: '6', cursor: 'pointer' },
  '& th:is([aria-sort], :has(button:hover))': { color: 'fg' },
  '& th svg': { boxSize: '3.5' },
  '& td': {
    h: rowHeight,
    maxW: '17rem',
    overflow: 'hidden',
    textOverflow: 'ellipsis',
    borderTopWidth: '1px',
  },
  '& tr[data-link]': { cursor: 'pointer', _hover: { bg: 'bg.subtle' } },
  '& tr[data-selected]': { bg: 'accent.subtle', _hover: { bg: 'accent.subtle' } },
  '& a[data-row-link]': { fontWeight: 'medium', _hover: { textDecoration: 'underline' } },
  '& :is(th, td)[data-select]': { w: '1', pe: '0', '& input': { ...tickStyle, display: 'block' } },
  '& :is(th, td)[data-align=end]': { textAlign: 'end' },
  '& td[data-muted]': { maxW: '15rem', color: 'fg.muted' },
  '& [data-hide-below=md]': { hideBelow: 'md' },
  '& [data-hide-below=xl]': { hideBelow: 'xl' },
};
