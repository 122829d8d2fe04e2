import { listLines } from '@patchbay/shared-api';
import { useCustomerScope } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { lineColumns } from '../line/lineColumns';
import { useTexts } from '../texts';
import { lineList } from './lineList';
import { LineStats } from './LineStats';

export function LinesPage(): ReactElement {
  const t = useTexts();
  const scope = useCustomerScope(t('list.currentCustomer'), 'all');
  const list = useList(listLines, { ...lineList(t), scope });
  const { number, customer, mode, status, state, created } = lineColumns(t);
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={[number, customer, mode, status, { ...state, hideBelow: 'md' }, created]}
      stats={<LineStats />}
      empty={<EmptyState icon={Phone} title={t('list.empty')} description={t('list.emptyHint')} />}
    />
  );
}
