import { listNumbers } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Hash, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { numberList, numberListColumns } from './numberList';
import { NumberStats } from './NumberStats';

export function NumbersPage(): ReactElement {
  const t = useTexts();
  const scope = useCustomerScope(t('list.currentCustomer'), 'active');
  const list = useList(listNumbers, { ...numberList(t), scope });
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={numberListColumns(t)}
      stats={<NumberStats />}
      actions={
        <Button writes variant="primary" icon={Plus} to={paths.buyNumbers()}>
          {t('buy.title')}
        </Button>
      }
      empty={<EmptyState icon={Hash} title={t('list.empty')} />}
    />
  );
}
