import type { Customer } from '@patchbay/shared-api';
import { Button, Card, lazyOverlay, Text } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { rightNames } from './rightNames';

const OfficeRightsDialog = lazyOverlay(async () => (await import('./OfficeRightsDialog')).OfficeRightsDialog);

export function OfficeRightsCard({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const [isEditing, setEditing] = useState(false);
  const rights = customer.office_rights.map((right) => t(rightNames[right]));
  return (
    <Card
      title={t('rights.title')}
      actions={
        <Button writes size="sm" onClick={() => setEditing(true)}>
          {t('rights.choose')}
        </Button>
      }
    >
      <Text color={rights.length > 0 ? undefined : 'fg.muted'}>{rights.join(' · ') || t('rights.none')}</Text>
      {isEditing && <OfficeRightsDialog customer={customer} onClose={() => setEditing(false)} />}
    </Card>
  );
}
