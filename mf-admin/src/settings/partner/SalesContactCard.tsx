import { isEmail, limits } from '@patchbay/shared-api/rules';
import { TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import { SettingsCard } from './SettingsCard';

export function SalesContactCard(): ReactElement {
  const t = useTexts();
  const address = string()
    .trim()
    .test('email', t('salesContact.invalid'), (text) => !text || isEmail(text));
  return (
    <SettingsCard
      title={t('salesContact.title')}
      intro={t('salesContact.intro')}
      schema={object({ sales_email: address })}
      valuesOf={({ sales_email }) => ({ sales_email: sales_email ?? '' })}
      changesOf={({ sales_email }) => ({ sales_email: sales_email.trim() || null })}
    >
      <TextField
        optional
        name="sales_email"
        type="email"
        label={t('salesContact.address')}
        maxLength={limits.email}
      />
    </SettingsCard>
  );
}
