import { assignNumber, getCustomer } from '@patchbay/shared-api';
import { Button, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';

/** Returns an aging number to the customer who had it. One who has been deleted is not found, and gets no button. */
export function GiveBackButton({
  numberId,
  customerId,
}: {
  numberId: string;
  customerId: string;
}): ReactNode {
  const t = useTexts();
  const customer = useQuery(getCustomer({ customer_id: customerId })).data;
  const { run, busy } = useAction(assignNumber);
  const giveBack = (): void =>
    void run({ number_id: numberId, body: { customer_id: customerId } }, { success: t('assign.done') });
  return (
    customer && (
      <Button writes size="sm" mt="2" display="flex" busy={busy} onClick={giveBack}>
        {t('assign.giveBack', { name: customer.display_name })}
      </Button>
    )
  );
}
