import { createCharge } from '@patchbay/shared-api';
import { billingLimits, taxCategories, type TaxCategory } from '@patchbay/shared-api/rules';
import { toast } from '@patchbay/shared-ui/core';
import { FieldRow, FormDialog, RadioField, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { money, toCents, wholeNumber } from '../fields/numbers';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

interface Values {
  direction: 'charge' | 'credit';
  description: string;
  price: string;
  quantity: string;
  category: TaxCategory;
}

const blank: Values = { direction: 'charge', description: '', price: '', quantity: '1', category: 'other' };

export function ChargeDialog({
  customerId,
  onClose,
}: {
  customerId: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const required = common('invalid.required');
  const creation = useMutation(createCharge);
  const add = async ({ direction, price, quantity, ...charge }: Values): Promise<void> => {
    const body = {
      ...charge,
      price: toCents(price) * (direction === 'credit' ? -1 : 1),
      quantity: Number(quantity),
    };
    await creation.mutateAsync({ customer_id: customerId, body });
    toast.success(t('charge.added'));
    onClose();
  };
  return (
    <FormDialog
      title={t('charge.add')}
      description={t('charge.text')}
      initialValues={blank}
      schema={object({
        description: string().trim().required(required),
        price: money(common).required(required),
        quantity: wholeNumber(common, 1).required(required),
      })}
      onSubmit={add}
      onClose={onClose}
    >
      <RadioField
        name="direction"
        label={t('charge.direction')}
        options={[
          { value: 'charge', label: t('charge.charge') },
          { value: 'credit', label: t('charge.credit') },
        ]}
      />
      <TextField name="description" label={t('charge.description')} maxLength={billingLimits.line} />
      <FieldRow>
        <TextField name="price" label={t('charge.price')} inputMode="decimal" placeholder="0.00" />
        <TextField name="quantity" label={t('charge.quantity')} inputMode="numeric" />
      </FieldRow>
      <SelectField
        name="category"
        label={t('charge.category')}
        options={taxCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
      />
    </FormDialog>
  );
}
