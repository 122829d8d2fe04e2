import { getPartnerSettings, listPortOrders, type DataOf, type InputOf } from '@patchbay/shared-api';
import { SwitchedOff, useCustomerScope } from '@patchbay/shared-platform';
import { Button, EmptyState, lazyOverlay, Notice, useSearchParam } from '@patchbay/shared-ui/core';
import { ListPage, useList } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeftRight, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useSearchParams } from 'react-router';
import { FilingNotice } from '../filing/FilingNotice';
import { useTexts } from '../texts';
import { LazyPortOrderDialog } from './LazyPortOrderDialog';
import { portOrderColumns, portOrderList } from './portOrderList';
import { refreshMs } from './refreshMs';

const PortOrderPanel = lazyOverlay(async () => (await import('./PortOrderPanel')).PortOrderPanel);

export function PortingPage(): ReactElement {
  const t = useTexts();
  const scope = useCustomerScope(t('list.currentCustomer'), 'all');
  const list = useList(
    (params: InputOf<typeof listPortOrders>) => ({
      ...listPortOrders(params),
      refetchInterval: ({ state }: { state: { data?: DataOf<typeof listPortOrders> } }) =>
        refreshMs(state.data?.data ?? []),
    }),
    { ...portOrderList(t), scope },
  );
  const isSwitchedOff = useQuery(getPartnerSettings()).data?.porting_enabled === false;
  const [direction, setDirection] = useState<'in' | 'out'>();
  const [params] = useSearchParams();
  const [orderId, setOrderId] = useSearchParam('order');
  return (
    <ListPage
      title={t('porting.title')}
      list={list}
      columns={portOrderColumns(t)}
      rowLink={({ id }) => {
        const next = new URLSearchParams(params);
        next.set('order', id);
        return { search: next.toString() };
      }}
      controls={
        isSwitchedOff ? (
          <Notice tone="warning">
            <SwitchedOff text={t('porting.switchedOff')} whomToAsk={t('porting.whomToAsk')} />
          </Notice>
        ) : (
          <FilingNotice />
        )
      }
      actions={
        !isSwitchedOff && (
          <>
            <Button writes onClick={() => setDirection('out')}>
              {t('porting.direction.out')}
            </Button>
            <Button writes variant="primary" icon={Plus} onClick={() => setDirection('in')}>
              {t('porting.direction.in')}
            </Button>
          </>
        )
      }
      empty={
        <EmptyState icon={ArrowLeftRight} title={t('porting.empty')} description={t('porting.emptyHint')} />
      }
    >
      {direction && (
        <LazyPortOrderDialog
          direction={direction}
          onFileNext={setOrderId}
          onClose={() => setDirection(undefined)}
        />
      )}
      {orderId && <PortOrderPanel key={orderId} orderId={orderId} onClose={() => setOrderId(null)} />}
    </ListPage>
  );
}
