import { useCredentialRules } from '@patchbay/shared-platform/forms';
import { FieldRow, FormDialog, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement, ReactNode } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

interface ProofDialogProps {
  description: string;
  submitLabel: string;
  onSubmit: (proof: { current_password: string; code: string }) => Promise<void>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for the password and a code, without which two-step sign-in cannot be changed. */
export function ProofDialog({ children, ...dialog }: ProofDialogProps): ReactElement {
  const t = useTexts();
  const rules = useCredentialRules();
  return (
    <FormDialog
      {...dialog}
      title={t('twoStep.title')}
      allowReadOnly
      initialValues={{ current_password: '', code: '' }}
      schema={object({
        current_password: rules.password,
        code: string().trim().required(t('twoStep.codeRequired')),
      })}
    >
      {children}
      <FieldRow>
        <TextField
          name="current_password"
          type="password"
          label={t('settings.currentPassword')}
          autoComplete="current-password"
        />
        <TextField name="code" label={t('twoStep.code')} maxLength={40} autoComplete="one-time-code" />
      </FieldRow>
    </FormDialog>
  );
}
