import { everyRow, listExtensions } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Slot } from '@patchbay/shared-platform';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';

/** Colleagues, ring groups and bridges that match `search`. Nothing for a customer who has none. */
export function ExtensionDirectory({ search }: { search: string }): ReactNode {
  const t = useTexts();
  const query = useQuery(everyRow(listExtensions, { q: search || undefined, sort: 'display_name' }));
  if (query.isPending || query.data?.total === 0) return null;
  return (
    <TableCard
      title={t('contacts.directory')}
      query={query}
      columns={[
        { header: t('contacts.name'), cell: ({ display_name }) => display_name },
        { header: t('contacts.extension'), cell: ({ extension }) => extension },
        {
          header: t('phoneNumber'),
          hideBelow: 'md',
          cell: ({ number }) => number && showNumber(`+${number}`),
        },
        {
          header: t('contacts.actions'),
          align: 'end',
          cell: ({ extension, display_name }) => (
            <Slot compact name="number.action/v1" props={{ number: extension, name: display_name }} />
          ),
        },
      ]}
      empty={null}
    />
  );
}
