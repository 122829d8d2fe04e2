import { listLines } from '@patchbay/shared-api';
import { paths, type SlotProps } from '@patchbay/shared-platform';
import { Button, EmptyState, TextLink } from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Phone, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { lineColumns } from '../line/lineColumns';
import { polling } from '../line/polling';
import { useTexts } from '../texts';

export function CustomerLines({ customerId }: SlotProps['customer.section/v1']): ReactElement {
  const t = useTexts();
  const lines = useQuery({ ...listLines({ customer_id: [customerId], limit: 10 }), ...polling });
  const { number, name, mode, status, state, e911 } = lineColumns(t);
  return (
    <TableCard
      title={t('list.title')}
      query={lines}
      columns={[number, name, mode, status, state, e911]}
      rowLink={({ id }) => paths.line(id)}
      actions={
        <Button writes size="sm" icon={Plus} to={paths.newLine(customerId)}>
          {t('section.add')}
        </Button>
      }
      more={
        <TextLink to={paths.lines('customer', { customer_id: customerId })}>{t('section.more')}</TextLink>
      }
      empty={<EmptyState icon={Phone} title={t('list.empty')} description={t('section.emptyHint')} />}
    />
  );
}
