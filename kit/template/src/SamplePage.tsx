import { Card, Page } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { CustomerCount } from './CustomerCount';
import { useTexts } from './texts';

export function SamplePage(): ReactElement {
  const t = useTexts();
  return (
    <Page title={t('title')}>
      <Card>
        <CustomerCount />
      </Card>
    </Page>
  );
}
