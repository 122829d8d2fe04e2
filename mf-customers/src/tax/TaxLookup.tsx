import { lookUpTax, type TaxQuote } from '@patchbay/shared-api';
import { statesOf } from '@patchbay/shared-api/rules';
import { Button, Dialog, Flex } from '@patchbay/shared-ui/core';
import { FieldRow, Form, RadioField, SelectField, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useQueryClient } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { TaxPreview } from './TaxPreview';
import { newTaxValues, taxQuestion, taxSchema, type TaxQuestion, type TaxValues } from './taxSchema';

/** The form stays open under its preview, so that another amount is quick to try. */
export function TaxLookup({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const queryClient = useQueryClient();
  const [preview, setPreview] = useState<{ question: TaxQuestion; quote: TaxQuote }>();

  const calculate = async (values: TaxValues): Promise<void> => {
    const question = taxQuestion(values);
    const quote = await queryClient
      .fetchQuery({ ...lookUpTax(question), staleTime: 0 })
      .catch((cause: unknown) => {
        throw new Error(t('tax.failed'), { cause });
      });
    setPreview({ question, quote });
  };

  return (
    <Dialog title={t('tax.title')} description={t('tax.description')} onClose={onClose}>
      <Form allowReadOnly initialValues={newTaxValues} schema={taxSchema(t)} onSubmit={calculate}>
        <RadioField
          name="type"
          label={t('field.type')}
          options={[
            { value: 'personal', label: t('type.personal') },
            { value: 'business', label: t('type.business') },
          ]}
        />
        <FieldRow widths={[1, 1, 1]}>
          <TextField name="zipcode" label={t('tax.zipcode')} inputMode="numeric" />
          <TextField
            name="amount"
            label={t('tax.amount')}
            aside="USD"
            hint={t('tax.amountHint')}
            inputMode="decimal"
          />
          <TextField name="units" label={t('tax.units')} hint={t('tax.unitsHint')} digitsOnly />
        </FieldRow>
        <SelectField
          optional
          name="state"
          label={t('tax.state')}
          options={[
            { value: '', label: '' },
            ...Object.entries(statesOf('US') ?? {}).map(([value, label]) => ({ value, label })),
          ]}
        />
        <Flex justify="flex-end" gap="2">
          <Button onClick={onClose}>{t('tax.cancel')}</Button>
          <SubmitButton>{t('tax.calculate')}</SubmitButton>
        </Flex>
      </Form>
      {preview && <TaxPreview {...preview} onClose={() => setPreview(undefined)} />}
    </Dialog>
  );
}
