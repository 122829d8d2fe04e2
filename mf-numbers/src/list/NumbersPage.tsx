import { listNumbers, type InputOf } from '@patchbay/shared-api';
import { paths, useCustomerScope } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { Hash, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { followingCarrier } from '../number/useNumber';
import { OpenNumberPanel, usePanelLink } from '../panel/OpenNumberPanel';
import { useTexts } from '../texts';
import { NumberBulkActions } from './NumberBulkActions';
import { numberList, numberListColumns } from './numberList';
import { NumberStats } from './NumberStats';

export function NumbersPage(): ReactElement {
  const t = useTexts();
  const scope = useCustomerScope(t('list.currentCustomer'), 'active');
  const list = useList(
    (params: InputOf<typeof listNumbers>) => ({ ...listNumbers(params), ...followingCarrier }),
    { ...numberList(t), scope },
  );
  const panelLink = usePanelLink();
  return (
    <ListPage
      title={t('list.title')}
      list={list}
      columns={numberListColumns(t)}
      rowLink={panelLink}
      selectable={{
        nameOf: (number) => number.number_display,
        actions: (selection) => <NumberBulkActions selection={selection} />,
      }}
      stats={<NumberStats customerId={list.state.scope && scope.subject?.filters.customer_id} />}
      actions={
        <Button writes variant="primary" icon={Plus} to={paths.buyNumbers()}>
          {t('buy.title')}
        </Button>
      }
      empty={<EmptyState icon={Hash} title={t('list.empty')} />}
    >
      <OpenNumberPanel />
    </ListPage>
  );
}
