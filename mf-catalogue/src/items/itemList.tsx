// What the lists of plans, add-ons and coupons have in common.
import { Badge, Span } from '@patchbay/shared-ui/core';
import type { Column, QuickFilter } from '@patchbay/shared-ui/data';
import type { Texts } from '../texts';

export function statusFilters(t: Texts): QuickFilter<'status'>[] {
  return [
    { key: 'all', label: t('all'), filters: {} },
    { key: 'active', label: t('status.active'), filters: { status: 'active' } },
    { key: 'archived', label: t('status.archived'), filters: { status: 'archived' } },
  ];
}

export function nameColumn(t: Texts): Column<{ name: string }, 'name'> {
  return {
    header: t('field.name'),
    sort: 'name',
    cell: ({ name }) => (
      <Span fontWeight="medium" whiteSpace="normal">
        {name}
      </Span>
    ),
  };
}

export function statusColumn<Row>(
  t: Texts,
  statusOf: (row: Row) => 'active' | 'archived' | 'expired' | 'used_up',
): Column<Row, 'status'> {
  return {
    header: t('field.status'),
    sort: 'status',
    hideBelow: 'md',
    cell: (row) => {
      const status = statusOf(row);
      const text = <Span textTransform="uppercase">{t(`status.${status}`)}</Span>;
      return status === 'active' ? (
        <Span color="fg.muted" fontSize="xs">
          {text}
        </Span>
      ) : (
        <Badge>{text}</Badge>
      );
    },
  };
}
