import { TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** The fields `password` and `confirmation`, whose rules `useCredentialRules` has. */
export function NewPasswordFields({ label }: { label: string }): ReactElement {
  const t = useTexts();
  return (
    <>
      <TextField
        name="password"
        type="password"
        label={label}
        hint={t('auth.passwordHint')}
        autoComplete="new-password"
      />
      <TextField
        name="confirmation"
        type="password"
        label={t('auth.confirmation')}
        autoComplete="new-password"
      />
    </>
  );
}
