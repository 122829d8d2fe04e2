import { listLines, type InputOf } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { lineColumns } from '../line/lineColumns';
import { polling } from '../line/polling';
import { useTexts } from '../texts';
import { lineList } from './lineList';
import { LineStats } from './LineStats';

export function LinesPage(): ReactElement {
  const t = useTexts();
  const scope = useCustomerScope(t('list.currentCustomer'), 'all');
  const list = useList((params: InputOf<typeof listLines>) => ({ ...listLines(params), ...polling }), {
    ...lineList(t),
    scope,
  });
  const { number, customer, mode, status, state, e911, created } = lineColumns(t);
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={[
        number,
        customer,
        mode,
        status,
        { ...state, hideBelow: 'md' },
        { ...e911, hideBelow: 'md' },
        created,
      ]}
      rowLink={({ id }) => paths.line(id)}
      stats={<LineStats />}
      empty={<EmptyState icon={Phone} title={t('list.empty')} description={t('list.emptyHint')} />}
    />
  );
}
