import { listLines, type InputOf } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay } from '@patchbay/shared-ui/core';
import { ListPage } from '@patchbay/shared-ui/data';
import { ListChecks, Phone } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useCustomerList } from '../customer/useCustomerList';
import { lineColumns } from '../line/lineColumns';
import { polling } from '../line/polling';
import { useTexts } from '../texts';
import { lineList } from './lineList';
import { LineStats } from './LineStats';
import { LineSummary } from './LineSummary';

const BulkSettingDialog = lazyOverlay(async () => (await import('./BulkSettingDialog')).BulkSettingDialog);

export function LinesPage(): ReactElement {
  const t = useTexts();
  const { list, customerId } = useCustomerList(
    (params: InputOf<typeof listLines>) => ({ ...listLines(params), ...polling }),
    lineList(t),
  );
  const [isChanging, setChanging] = useState(false);
  const { number, name, customer, mode, status, state, e911, created } = lineColumns(t);
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={[number, name, customer, mode, status, state, e911, created]}
      rowLink={({ id }) => paths.line(id)}
      phoneRow={(line) => <LineSummary line={line} />}
      actions={
        <>
          <Button to={paths.deletions('lines')}>{t('list.deleted')}</Button>
          <Button writes icon={ListChecks} onClick={() => setChanging(true)}>
            {t('bulk.title')}
          </Button>
        </>
      }
      stats={<LineStats customerId={customerId} />}
      empty={<EmptyState icon={Phone} title={t('list.empty')} description={t('list.emptyHint')} />}
    >
      {isChanging && (
        <BulkSettingDialog list={list} customerId={customerId} onClose={() => setChanging(false)} />
      )}
    </ListPage>
  );
}
