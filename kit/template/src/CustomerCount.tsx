import { listCustomers } from '@patchbay/shared-api';
import { QueryView, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function CustomerCount(): ReactElement {
  const t = useTexts();
  const customers = useQuery(listCustomers({ limit: 1 }));
  return (
    <QueryView query={customers}>{({ total }) => <Text>{t('customers', { count: total })}</Text>}</QueryView>
  );
}
