import { createTaxExemption, listTaxRates } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

const blank = { authority: '', reference: '' };

export function ExemptionDialog({
  customerId,
  onClose,
}: {
  customerId: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const suggestions = useId();
  const rates = useQuery(listTaxRates({ limit: 100 })).data?.data ?? [];
  const creation = useMutation(createTaxExemption);
  const add = async ({ authority, reference }: typeof blank): Promise<void> => {
    await creation.mutateAsync({
      customer_id: customerId,
      body: { authority: authority.trim() || null, reference },
    });
    toast.success(t('exemptions.added'));
  };
  return (
    <FormDialog
      title={t('exemptions.add')}
      initialValues={blank}
      schema={object({ reference: string().trim().required(common('invalid.required')) })}
      onSubmit={add}
      onClose={onClose}
    >
      <TextField
        optional
        name="authority"
        label={t('authority')}
        hint={t('exemptions.hint')}
        list={suggestions}
        maxLength={limits.name}
      />
      <datalist id={suggestions}>
        {[...new Set(rates.map(({ reportto }) => reportto))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <TextField name="reference" label={t('exemptions.reference')} maxLength={limits.name} />
    </FormDialog>
  );
}
