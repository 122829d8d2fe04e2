import { Box, Skeleton } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router';

interface TrendTileProps {
  label: string;
  /** Undefined while it loads. */
  value: string | undefined;
  note: string;
  to?: string;
}

export function TrendTile({ label, value, note, to }: TrendTileProps): ReactElement {
  const content = (
    <>
      <Box color="fg.muted" fontSize="xs">
        {label}
      </Box>{' '}
      <Box fontSize="xl" fontWeight="semibold" letterSpacing="-0.02em">
        {value ?? <Skeleton display="inline-block" w="20" />}
      </Box>{' '}
      <Box color="fg.muted" fontSize="xs">
        {note}
      </Box>
    </>
  );
  return (
    <Box as="li" borderStartWidth="1px" borderTopWidth="1px">
      <Box
        asChild
        display="block"
        h="full"
        px="4"
        py="3"
        css={{ '&[href]': { outlineOffset: '-3px', _hover: { bg: 'bg.subtle' } } }}
      >
        {to ? <Link to={to}>{content}</Link> : <div>{content}</div>}
      </Box>
    </Box>
  );
}
