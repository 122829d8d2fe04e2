import { listUnratedCalls } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import {
  Button,
  EmptyState,
  formatDateTime,
  formatNumber,
  Span,
  Text,
  TextLink,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { ratePaths } from './ratePaths';
import { useTexts } from './texts';

export function UnratedPage(): ReactElement {
  const t = useTexts();
  const [customerId] = useSearchParam('customer_id');
  const list = useList(listUnratedCalls, {
    basePath: ratePaths.unrated,
    searchLabel: t('unrated.search'),
    quickFilters: [],
    defaultSort: '-started_at',
    fields: [{ name: 'started_at', label: t('field.started'), type: 'date' }],
    params: customerId ? { customer_id: customerId } : {},
  });
  return (
    <ListPage
      title={t('unrated.title')}
      list={list}
      controls={<Text color="fg.muted">{t('unrated.about')}</Text>}
      actions={customerId && <Button to={ratePaths.unrated}>{t('unrated.everyone')}</Button>}
      columns={[
        { header: t('field.number'), sort: 'number', cell: ({ number }) => number && `+${number}` },
        {
          header: t('field.customer'),
          sort: 'customer_name',
          cell: (call) => (
            <TextLink to={paths.customer(call.customer_id)}>
              <Span whiteSpace="normal">{call.customer_name}</Span>
            </TextLink>
          ),
        },
        {
          header: t('field.deck'),
          hideBelow: 'md',
          cell: ({ rate_deck_id, deck_name }) =>
            rate_deck_id && deck_name ? (
              <TextLink to={ratePaths.deck(rate_deck_id)}>{deck_name}</TextLink>
            ) : (
              t('none')
            ),
        },
        {
          header: t('field.seconds'),
          sort: 'quantity',
          align: 'end',
          hideBelow: 'md',
          cell: (call) => formatNumber(call.quantity),
        },
        {
          header: t('field.started'),
          sort: 'started_at',
          muted: true,
          hideBelow: 'md',
          cell: (call) => formatDateTime(call.started_at),
        },
      ]}
      empty={<EmptyState icon={CircleCheck} tone="success" title={t('unrated.empty')} />}
    />
  );
}
