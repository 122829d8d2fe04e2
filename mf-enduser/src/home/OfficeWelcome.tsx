import { paths } from '@patchbay/shared-platform';
import { Button, EmptyState } from '@patchbay/shared-ui/core';
import { Building2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** For an office's administrator who has no line, and is waiting for none. */
export function OfficeWelcome(): ReactElement {
  const t = useTexts();
  return (
    <EmptyState icon={Building2} title={t('home.office.title')} description={t('home.office.hint')}>
      <Button variant="primary" to={paths.callFlows()}>
        {t('home.office.flow')}
      </Button>
    </EmptyState>
  );
}
