import { Box, Flex } from '@chakra-ui/react';
import type { ReactElement } from 'react';
import { Link, type To } from 'react-router';
import { Card } from '../core/layout/Card';
import { ErrorState } from '../core/states/EmptyState';
import { Skeleton } from '../core/states/Skeleton';
import { formatNumber } from '../core/texts/format';

export interface Stat<Name> {
  /** The field of the query's answer that holds the count. */
  name: Name;
  label: string;
  /** The list that the count equals. */
  to?: To;
  /** Draws the eye to a count that should be zero, when it is not. */
  warns?: boolean;
}

/** A query's result, or several put together. */
export interface StatsSource<Name extends string> {
  data: Record<Name, number> | undefined;
  error: Error | null;
  refetch: () => unknown;
}

export interface StatsProps<Name extends string> {
  query: StatsSource<NoInfer<Name>>;
  items: Stat<Name>[];
  /** Leaves out the frame, for use inside a card. */
  bare?: boolean;
}

/** A row of counts. */
export function Stats<Name extends string>({ query, items, bare }: StatsProps<Name>): ReactElement {
  const counts = query.data;
  const content =
    !counts && query.error ? (
      <ErrorState error={query.error} onRetry={() => void query.refetch()} />
    ) : (
      // Each tile draws its own left and top rule; the margins hide those along the edges.
      <Flex as="ul" wrap="wrap" ms="-1px" mt="-1px">
        {items.map(({ name, label, to, warns }) => {
          const tile = (
            <>
              <Box color="fg.muted" fontSize="xs" whiteSpace="nowrap">
                {label}
              </Box>{' '}
              <Box
                fontSize="xl"
                fontWeight="semibold"
                letterSpacing="-0.02em"
                color={warns && counts?.[name] ? 'warning.fg' : undefined}
              >
                {counts ? formatNumber(counts[name]) : <Skeleton display="inline-block" w="10" />}
              </Box>
            </>
          );
          return (
            <Box
              as="li"
              key={name}
              flex={{ base: items.length === 4 ? '1 1 50%' : '1 1 6.5rem', sm: '1 1 6.5rem' }}
              borderStartWidth="1px"
              borderTopWidth="1px"
            >
              <Box
                asChild
                display="block"
                px="4"
                py="3"
                css={{ '&[href]': { outlineOffset: '-3px', _hover: { bg: 'bg.subtle' } } }}
              >
                {to ? <Link to={to}>{tile}</Link> : <div>{tile}</div>}
              </Box>
            </Box>
          );
        })}
      </Flex>
    );
  return bare ? content : <Card flush>{content}</Card>;
}
