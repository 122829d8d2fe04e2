import { listDeletions, restoreCustomer, restoreLine, type Deletion } from '@patchbay/shared-api';
import { restorableDays } from '@patchbay/shared-api/rules';
import { paths, Writes } from '@patchbay/shared-platform';
import { Box, Button, EmptyState, formatDateTime, toast } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { useTexts } from '../texts';

export function DeletedPage(): ReactElement {
  const t = useTexts();
  const list = useList(listDeletions, {
    basePath: paths.deletions(),
    searchLabel: t('deleted.search'),
    quickFilters: [
      { key: 'all', label: t('deleted.all'), filters: {} },
      { key: 'customers', label: t('deleted.customers'), filters: { kind: 'customer' } },
      { key: 'lines', label: t('deleted.lines'), filters: { kind: 'line' } },
    ],
    fields: [],
  });

  return (
    <ListPage
      title={t('deleted.title')}
      list={list}
      controls={<Box color="fg.muted">{t('deleted.intro', { days: restorableDays })}</Box>}
      columns={[
        {
          header: t('field.name'),
          cell: ({ kind, name, customer_name }) => (
            <Box py="1.5" whiteSpace="normal">
              {name}
              <Box color="fg.muted" fontWeight="normal">
                {t(`deleted.kind.${kind}`, { name: customer_name })}
              </Box>
            </Box>
          ),
        },
        { header: t('deleted.by'), hideBelow: 'md', cell: ({ deleted_by }) => deleted_by },
        {
          header: t('deleted.at'),
          sort: 'created_at',
          muted: true,
          hideBelow: 'md',
          cell: ({ created_at }) => formatDateTime(created_at),
        },
        {
          header: t('deleted.until'),
          muted: true,
          hideBelow: 'md',
          cell: ({ restorable_until }) => formatDateTime(restorable_until),
        },
        {
          header: t('business.actions'),
          align: 'end',
          cell: (deletion) => (
            <Writes needs={deletion.kind === 'customer' ? 'customers.delete' : 'lines.edit'}>
              <RestoreButton deletion={deletion} />
            </Writes>
          ),
        },
      ]}
      empty={<EmptyState icon={ArchiveRestore} title={t('deleted.empty')} />}
    />
  );
}

function RestoreButton({
  deletion: { id, kind, name, customer_name },
}: {
  deletion: Deletion;
}): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const [customer, line] = [useMutation(restoreCustomer), useMutation(restoreLine)];

  async function restore(): Promise<void> {
    const { notices } = await (kind === 'customer'
      ? customer.mutateAsync({ deleted_customer_id: id })
      : line.mutateAsync({ deleted_line_id: id }));
    if (notices.length === 0) toast.success(t('deleted.restored'));
    else toast.success(t('deleted.partly'), { description: notices.join('\n'), durationMs: Infinity });
    await navigate(paths[kind](id));
  }

  return (
    <Button
      writes
      icon={ArchiveRestore}
      aria-label={t('deleted.restoreNamed', { name: name ?? customer_name })}
      busy={customer.isPending || line.isPending}
      onClick={() => void restore().catch(toast.error)}
    >
      {t('deleted.restore')}
    </Button>
  );
}
