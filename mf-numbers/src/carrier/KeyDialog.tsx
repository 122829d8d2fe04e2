import { checkCarrierKey } from '@patchbay/shared-api';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from './texts';
import type { CheckedKey } from './ConnectionDialog';

interface KeyDialogProps {
  onChecked: (checked: CheckedKey) => void;
  onClose: () => void;
}

export function KeyDialog({ onChecked, onClose }: KeyDialogProps): ReactElement {
  const t = useTexts();
  const check = useMutation({ ...checkCarrierKey, gcTime: 0 });
  return (
    <FormDialog
      title={t('carrier.keyTitle')}
      description={t('carrier.keyIntro')}
      submitLabel={t('carrier.continue')}
      initialValues={{ api_key: '' }}
      schema={object({ api_key: string().trim().required(t('carrier.keyRequired')) })}
      onClose={onClose}
      // Given here, it is not called once the dialog has been cancelled.
      onSubmit={(body) =>
        check.mutateAsync({ body }, { onSuccess: (found) => onChecked({ ...body, ...found }) })
      }
    >
      <TextField
        name="api_key"
        type="password"
        autoComplete="new-password"
        label={t('carrier.key')}
        hint={t('carrier.keyHint')}
      />
    </FormDialog>
  );
}
