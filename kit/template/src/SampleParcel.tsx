import { createParcel } from '@patchbay/shared-platform/parcel';
import { Card, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { CustomerCount } from './CustomerCount';
import { useTexts } from './texts';

function SampleCard(): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('title')} actions={<TextLink to="/sample">{t('open')}</TextLink>}>
      <CustomerCount />
    </Card>
  );
}

export const SampleParcel = createParcel(SampleCard);
