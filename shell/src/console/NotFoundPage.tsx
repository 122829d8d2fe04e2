import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { Unplug } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function NotFoundPage(): ReactElement {
  const t = useTexts();
  return (
    <EmptyState page icon={Unplug} title={t('notFound.title')} description={t('notFound.text')}>
      <Button to="/">{t('notFound.home')}</Button>
    </EmptyState>
  );
}
