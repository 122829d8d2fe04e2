import { everyRow, listLines } from '@patchbay/shared-api';
import { Slot } from '@patchbay/shared-platform';
import { Notice, QueryView } from '@patchbay/shared-ui/core';
import { SelectField, useFormField } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import { object, string, type AnyObjectSchema } from 'yup';
import { useTexts, type Texts } from '../texts';

/** Where numbers are to go. An empty text stands for none. */
export interface Destination {
  customer_id: string;
  phone_line_id: string;
}

export function destinationSchema(t: Texts): AnyObjectSchema {
  return object({ customer_id: string().required(t('assign.customerRequired')) });
}

export function CustomerField(): ReactElement {
  const { setValues } = useFormikContext<Destination>();
  const { value, error } = useFormField<string>('customer_id');
  const choose = (id: string | null): void =>
    void setValues((values) => ({ ...values, customer_id: id ?? '', phone_line_id: '' }));
  return (
    <>
      <Slot required name="customer.picker/v1" props={{ customerId: value || null, onChange: choose }} />
      {error && <Notice tone="danger">{error}</Notice>}
    </>
  );
}

/** Appears once there is a customer whose lines it can offer. */
export function LineField({ hint, disabled }: { hint?: string; disabled?: boolean }): ReactNode {
  const t = useTexts();
  const { customer_id } = useFormikContext<Destination>().values;
  const lines = useQuery({
    ...everyRow(listLines, { customer_id: [customer_id], sort: 'label' }),
    enabled: customer_id !== '',
  });
  if (!customer_id) return null;
  return (
    <QueryView query={lines}>
      {({ data }) => (
        <SelectField
          optional
          name="phone_line_id"
          label={t('field.line')}
          placeholder={t('assign.noLine')}
          hint={data.length === 0 ? t('assign.noLines') : hint}
          disabled={disabled || data.length === 0}
          options={data.map(({ id, label }) => ({
            value: id,
            label: label ?? t('assign.outboundOnly'),
          }))}
        />
      )}
    </QueryView>
  );
}
