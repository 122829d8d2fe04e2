import { getSubscriptionSettings } from '@patchbay/shared-api';
import { SwitchedOff } from '@patchbay/shared-platform';
import { Notice } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** False until the answer is in. The server refuses a sale in any case. */
export function useSwitchedOff(): boolean {
  return useQuery(getSubscriptionSettings()).data?.enabled === false;
}

export function SwitchedOffNotice(): ReactElement {
  const t = useTexts();
  return (
    <Notice tone="warning">
      <SwitchedOff text={t('subscriptions.switchedOff')} whomToAsk={t('subscriptions.whomToAsk')} />
    </Notice>
  );
}
