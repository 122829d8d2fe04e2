import { Box, Flex, Stack } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { Link, type To } from 'react-router';
import { Skeleton } from '../../core/states/Skeleton';

export interface PhoneRowsProps<Row> {
  label: string;
  /** While undefined, skeleton rows are shown. */
  rows: Row[] | undefined;
  rowLink: (row: Row) => To;
  summary: (row: Row) => ReactNode;
  /** Controls below a row's summary. */
  actions?: (row: Row) => ReactNode;
}

/** Stands in for a table whose columns are too many for a phone: each row is one large link. */
export function PhoneRows<Row extends { id: string }>(props: PhoneRowsProps<Row>): ReactElement {
  const { label, rows, rowLink, summary, actions } = props;
  if (!rows) {
    return (
      <Stack p="4" gap="6">
        {Array.from({ length: 6 }, (_, index) => (
          <Skeleton key={index} />
        ))}
      </Stack>
    );
  }
  return (
    <ul aria-label={label}>
      {rows.map((row) => (
        <Box as="li" key={row.id} _notFirst={{ borderTopWidth: '1px' }}>
          <Box asChild display="block" px="4" fontWeight="medium" _focusVisible={{ outlineOffset: '-2px' }}>
            <Link to={rowLink(row)}>{summary(row)}</Link>
          </Box>
          <Flex px="4" pb="2.5" _empty={{ display: 'none' }}>
            {actions?.(row)}
          </Flex>
        </Box>
      ))}
    </ul>
  );
}
