import { listRingGroups } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useRingGroupColumns } from './useRingGroupColumns';

/** Every customer's. */
export function AllRingGroupsPage(): ReactElement {
  const t = useTexts();
  const list = useList(listRingGroups, {
    basePath: paths.allRingGroups(),
    quickFilters: [
      { key: 'all', label: t('ringGroups.all'), filters: {} },
      { key: 'queues', label: t('ringGroups.queues'), filters: { strategy: 'queue' } },
    ],
    fields: [],
    searchLabel: t('extensions.search'),
    defaultSort: 'customer_name',
  });
  const columns = useRingGroupColumns().toSpliced(1, 0, {
    header: t('field.customer'),
    sort: 'customer_name',
    cell: ({ customer_name }) => customer_name,
  });
  return (
    <ListPage
      title={t('ringGroups.title')}
      list={list}
      columns={columns}
      rowLink={({ id }) => paths.ringGroup(id)}
      empty={
        <EmptyState icon={BellRing} title={t('ringGroups.empty')} description={t('ringGroups.emptyHint')} />
      }
    />
  );
}
