import { addExternalNumber } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';

const blank = { phone_number: '', friendly_name: '' };

export function ExternalNumberDialog({
  customerId,
  onClose,
}: {
  customerId: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const add = useMutation(addExternalNumber);
  const save = async ({ phone_number, friendly_name }: typeof blank): Promise<void> => {
    await add.mutateAsync({
      customer_id: customerId,
      body: { phone_number, friendly_name: friendly_name.trim() || null },
    });
    toast.success(t('external.done'));
  };

  return (
    <FormDialog
      size="sm"
      title={t('external.title')}
      description={t('external.purpose')}
      initialValues={blank}
      schema={object({ phone_number: string().trim().required(t('external.required')) })}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField name="phone_number" type="tel" label={t('field.number')} autoComplete="off" />
      <TextField optional name="friendly_name" label={t('field.friendlyName')} maxLength={limits.name} />
    </FormDialog>
  );
}
