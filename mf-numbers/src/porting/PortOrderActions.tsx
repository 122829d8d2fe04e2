import { getPortCompletionImpact, updatePortOrder, type PortOrder } from '@patchbay/shared-api';
import { canBeFiled, portTransitions, showNumber, type PortStatus } from '@patchbay/shared-api/rules';
import { Button, Flex, impactOf, useAction } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useCarrier } from '../filing/useCarrier';
import { useTexts } from '../texts';
import { CarrierAnswerDialog } from './CarrierAnswerDialog';
import { PortOrderDialog } from './PortOrderDialog';

/** A button for each status that an open order can move to. That of a filed order is the carrier's to set. */
export function PortOrderActions({ order }: { order: PortOrder }): ReactElement {
  const t = useTexts();
  const update = useAction(updatePortOrder);
  const [dialog, setDialog] = useState<'edit' | 'confirmed' | 'rejected'>();
  const { canFile } = useCarrier();
  const isTracked = order.filing_status === null;
  const leadsToFiling = canFile && canBeFiled(order);
  const close = (): void => setDialog(undefined);

  const moveTo = (status: PortStatus): void => {
    if (status === 'confirmed' || status === 'rejected') return setDialog(status);
    const label = t(`porting.move.${status}`);
    const confirmation =
      status === 'submitted'
        ? undefined
        : {
            title: label,
            text: t(`porting.effect.${status}.${order.direction}`),
            ...(status === 'completed' && order.direction === 'out'
              ? {
                  impact: impactOf(getPortCompletionImpact({ ids: [order.id] }), (kind, count) =>
                    t(`impact.${kind}`, { count }),
                  ),
                }
              : { details: order.numbers.map((number) => showNumber(`+${number}`)).join(', ') }),
            confirmLabel: label,
            cancelLabel: status === 'cancelled' ? t('porting.keep') : undefined,
            danger: status === 'cancelled' || order.direction === 'out',
          };
    void update.run(
      { port_order_id: order.id, body: { status } },
      { confirmation, success: t('porting.saved') },
    );
  };

  return (
    <Flex wrap="wrap" gap="2">
      {isTracked &&
        portTransitions[order.status].map((status) => (
          <Button
            key={status}
            writes
            variant={
              !leadsToFiling && (status === 'completed' || status === 'submitted') ? 'primary' : undefined
            }
            disabled={update.busy}
            onClick={() => moveTo(status)}
          >
            {t(`porting.move.${status}`)}
          </Button>
        ))}
      {isTracked && order.status === 'confirmed' && (
        <Button writes onClick={() => setDialog('confirmed')}>
          {t('porting.reschedule')}
        </Button>
      )}
      <Button writes onClick={() => setDialog('edit')}>
        {t('porting.edit')}
      </Button>
      {dialog === 'edit' && <PortOrderDialog direction={order.direction} order={order} onClose={close} />}
      {dialog && dialog !== 'edit' && <CarrierAnswerDialog order={order} status={dialog} onClose={close} />}
    </Flex>
  );
}
