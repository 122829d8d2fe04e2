import { listAuditEntries, listAuditKinds, type InputOf } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { Change, foldChanges, useAudience, type FoldedChange } from '@patchbay/shared-platform/audit';
import { Box, Button, EmptyState, formatDateTime, TextLink } from '@patchbay/shared-ui/core';
import { ListPage, useList, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactElement } from 'react';
import { bulkChangesPath } from '../paths';
import { useTexts, type Texts } from '../texts';

const openings = 'open,open_recording,open_greeting,reveal_credentials,reveal_pin,reveal_provisioning';

/** A page is still so many entries, and shows as fewer rows. */
function listChanges(params: InputOf<typeof listAuditEntries>) {
  const { queryKey, queryFn, ...entries } = listAuditEntries(params);
  return {
    ...entries,
    queryKey: ['mf-admin/changes', ...queryKey],
    queryFn: (context: { signal: AbortSignal }) =>
      queryFn(context).then((page) => ({ ...page, data: foldChanges(page.data) })),
  };
}

export function AuditPage(): ReactElement {
  const t = useTexts();
  const audience = useAudience();
  const kinds = useQuery(listAuditKinds({ language: audience.language })).data ?? [];
  const list = useList(listChanges, {
    basePath: paths.audit(),
    params: audience,
    scope: useCustomerScope(t('audit.currentCustomer'), 'all'),
    searchLabel: t('audit.search'),
    quickFilters: [
      { key: 'all', label: t('audit.all'), filters: {} },
      { key: 'added', label: t('audit.added'), filters: { action: 'create' } },
      { key: 'changed', label: t('audit.changed'), filters: { action: 'update', deletes: 'false' } },
      { key: 'deleted', label: t('audit.deleted'), filters: { deletes: 'true' } },
      { key: 'opened', label: t('audit.opened'), filters: { action: `in:${openings}` } },
    ],
    fields: [
      { name: 'user_name', label: t('audit.person'), type: 'text', inSearch: true },
      { name: 'customer_name', label: t('audit.customer'), type: 'text', inSearch: true },
      {
        name: 'resource',
        label: t('audit.kind'),
        type: 'list',
        inSearch: true,
        options: kinds.map(({ resource, label }) => ({ value: resource, label })),
      },
      { name: 'created_at', label: t('audit.date'), type: 'date' },
    ],
  });
  return (
    <ListPage
      title={t('audit.title')}
      list={list}
      columns={columns(t)}
      actions={<Button to={bulkChangesPath}>{t('audit.bulkChanges')}</Button>}
      empty={<EmptyState icon={ScrollText} title={t('audit.empty')} />}
    />
  );
}

function columns(t: Texts): Column<FoldedChange>[] {
  return [
    {
      header: t('audit.what'),
      cell: (entry) => (
        <Box py="2">
          <Change change={entry} />
          <Box hideFrom="md" mt="1" color="fg.muted" fontSize="xs" fontWeight="normal">
            {formatDateTime(entry.created_at)}
          </Box>
        </Box>
      ),
    },
    {
      header: t('audit.customer'),
      hideBelow: 'md',
      cell: ({ customer_id, customer_name }) =>
        customer_id && <TextLink to={paths.customer(customer_id)}>{customer_name}</TextLink>,
    },
    {
      header: t('audit.date'),
      sort: 'created_at',
      muted: true,
      hideBelow: 'md',
      cell: ({ created_at }) => formatDateTime(created_at),
    },
  ];
}
