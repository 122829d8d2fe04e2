import { listNumbers } from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import { EmptyState, TextLink } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Hash } from 'lucide-react';
import type { ReactElement } from 'react';
import { numberColumns } from '../number/numberColumns';
import { NumberUsage } from '../number/NumberUsage';
import { useTexts } from '../texts';

export function CustomerNumbers({ customerId }: SlotProps['customer.section/v1']): ReactElement {
  const t = useTexts();
  const { number, locale, type } = numberColumns(t);
  return (
    <TableCard
      title={t('section.title')}
      query={useQuery(listNumbers({ customer_id: customerId, limit: 10 }))}
      columns={[
        number,
        { ...locale, hideBelow: 'md' },
        type,
        { header: t('field.usage'), cell: (row) => <NumberUsage number={row} /> },
      ]}
      more={
        <TextLink to={paths.numbers('customer', { customer_id: customerId })}>{t('section.all')}</TextLink>
      }
      empty={<EmptyState icon={Hash} title={t('list.empty')} description={t('section.emptyHint')} />}
    />
  );
}
