import { proveByCode, type PhoneNumber } from '@patchbay/shared-api';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

export function CodeDialog({ number, onClose }: { number: PhoneNumber; onClose: () => void }): ReactElement {
  const t = useTexts();
  const prove = useMutation(proveByCode);
  const save = async (body: { code: string }): Promise<void> => {
    await prove.mutateAsync({ external_id: number.id, body });
    toast.success(t('proof.done'));
  };

  return (
    <FormDialog
      size="sm"
      title={t('proof.codeTitle')}
      description={t('proof.codeHint', { number: number.number_display })}
      submitLabel={t('proof.submit')}
      initialValues={{ code: '' }}
      schema={object({ code: string().required(t('proof.codeRequired')).min(4, t('proof.codeRequired')) })}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField digitsOnly name="code" label={t('proof.code')} maxLength={10} autoComplete="one-time-code" />
    </FormDialog>
  );
}
