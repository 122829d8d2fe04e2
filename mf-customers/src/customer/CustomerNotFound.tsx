import { ApiError } from '@patchbay/shared-api/transport';
import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { UserRoundX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function isNotFound(error: Error | null): boolean {
  return error instanceof ApiError && error.status === 404;
}

export function CustomerNotFound(): ReactElement {
  const t = useTexts();
  return (
    <EmptyState
      page
      icon={UserRoundX}
      title={t('customer.notFound')}
      description={t('customer.notFoundHint')}
    >
      <Button to={paths.customers()}>{t('customer.toList')}</Button>
    </EmptyState>
  );
}
