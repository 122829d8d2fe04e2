import { staffRoles, type StaffRole } from '@patchbay/shared-api/rules';
import { RadioField, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Of a colleague or an API key. */
export function RoleField(): ReactElement {
  const t = useTexts();
  const { value: chosen } = useFormField<StaffRole>('role');
  return (
    <RadioField
      name="role"
      label={t('team.access')}
      hint={t(`roles.hint.${chosen}`)}
      options={staffRoles.map((role) => ({ value: role, label: t(`roles.${role}`) }))}
    />
  );
}
