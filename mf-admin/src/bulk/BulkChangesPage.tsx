import { listBulkChanges } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { EmptyState, formatDateTime, formatNumber } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { bulkChangesPath } from '../paths';
import { BulkStatus } from './progress';
import { useTexts } from './texts';

export function BulkChangesPage(): ReactElement {
  const t = useTexts();
  const list = useList(listBulkChanges, {
    basePath: bulkChangesPath,
    quickFilters: [],
    fields: [{ name: 'created_at', label: t('date'), type: 'date' }],
  });

  return (
    <ListPage
      title={t('title')}
      list={list}
      rowLink={({ id }) => paths.bulkChange(id)}
      columns={[
        { header: t('change'), cell: ({ action }) => t(`action.${action}`) },
        { header: t('state'), cell: (change) => <BulkStatus change={change} /> },
        {
          header: t('records'),
          align: 'end',
          hideBelow: 'md',
          cell: ({ rows }) => formatNumber(Object.values(rows).reduce((sum, count) => sum + count)),
        },
        { header: t('person'), hideBelow: 'md', cell: ({ user_name }) => user_name },
        {
          header: t('date'),
          sort: 'created_at',
          muted: true,
          hideBelow: 'md',
          cell: ({ created_at }) => formatDateTime(created_at),
        },
      ]}
      empty={<EmptyState icon={ListChecks} title={t('empty')} description={t('emptyHint')} />}
    />
  );
}
