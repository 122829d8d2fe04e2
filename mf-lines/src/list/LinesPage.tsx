import { listLines, type InputOf } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { EmptyState } from '@patchbay/shared-ui/core';
import { ListPage } from '@patchbay/shared-ui/data';
import { Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCustomerList } from '../customer/useCustomerList';
import { lineColumns } from '../line/lineColumns';
import { polling } from '../line/polling';
import { useTexts } from '../texts';
import { lineList } from './lineList';
import { LineStats } from './LineStats';
import { LineSummary } from './LineSummary';

export function LinesPage(): ReactElement {
  const t = useTexts();
  const { list, customerId } = useCustomerList(
    (params: InputOf<typeof listLines>) => ({ ...listLines(params), ...polling }),
    lineList(t),
  );
  const { number, name, customer, mode, status, state, e911, created } = lineColumns(t);
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={[number, name, customer, mode, status, state, e911, created]}
      rowLink={({ id }) => paths.line(id)}
      phoneRow={(line) => <LineSummary line={line} />}
      stats={<LineStats customerId={customerId} />}
      empty={<EmptyState icon={Phone} title={t('list.empty')} description={t('list.emptyHint')} />}
    />
  );
}
