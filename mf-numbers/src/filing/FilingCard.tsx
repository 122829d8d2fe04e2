import { cancelPortOrder, refreshPortOrder, type PortOrder } from '@patchbay/shared-api';
import { canBeFiled, showNumber } from '@patchbay/shared-api/rules';
import { Button, Card, Facts, Flex, Notice, Stack, Text, useAction } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { FilingDialog } from './FilingDialog';
import { FilingNotice } from './FilingNotice';
import { useTexts } from './texts';
import { useCarrier } from './useCarrier';

/** How an open port in stands at the carrier, and what can be asked of it. */
export function FilingCard({ order }: { order: PortOrder }): ReactElement {
  const t = useTexts();
  const { carrier, canFile } = useCarrier();
  const [isFiling, setFiling] = useState(false);
  const refresh = useAction(refreshPortOrder);
  const cancel = useAction(cancelPortOrder);
  const { id: port_order_id, filing_status: status, filing_error, carrier_reference } = order;
  const confirmation = {
    title: t('filing.cancel'),
    text: t('filing.cancelText'),
    details: order.numbers.map((number) => showNumber(`+${number}`)).join(', '),
    confirmLabel: t('filing.cancel'),
    cancelLabel: t('filing.keep'),
    danger: true,
  };

  return (
    <Card title={t('filing.title')}>
      <Stack gap="3">
        <Text role="status">
          {t(
            `filing.status.${status === 'filed' && order.status === 'rejected' ? 'rejected' : (status ?? 'unfiled')}`,
          )}
        </Text>
        {filing_error && <Notice tone="danger">{filing_error}</Notice>}
        {carrier_reference && <Facts items={[{ label: t('filing.reference'), value: carrier_reference }]} />}
        {carrier !== 'telnyx' && <FilingNotice />}
        <Flex wrap="wrap" gap="2" _empty={{ display: 'none' }}>
          {canFile && canBeFiled(order) && (
            <Button writes variant="primary" onClick={() => setFiling(true)}>
              {status ? t('filing.resubmit') : t('filing.file')}
            </Button>
          )}
          {(status === 'draft' || status === 'filed' || status === 'cancel_pending') && (
            <Button
              writes
              busy={refresh.busy}
              onClick={() => void refresh.run({ port_order_id }, { success: t('filing.refreshed') })}
            >
              {t('filing.refresh')}
            </Button>
          )}
          {(status === 'sending' || status === 'draft' || status === 'filed') && (
            <Button
              writes
              busy={cancel.busy}
              onClick={() => void cancel.run({ port_order_id }, { confirmation })}
            >
              {t('filing.cancel')}
            </Button>
          )}
        </Flex>
      </Stack>
      {isFiling && <FilingDialog order={order} onClose={() => setFiling(false)} />}
    </Card>
  );
}
