import { downloadAccountingExport } from '@patchbay/shared-api';
import { FieldRow, FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts as useCatalogueTexts } from '../texts';
import { lastMonth } from './lastMonth';
import { useTexts } from './texts';

const products = ['csv', 'xero', 'quickbooks'] as const;
type Product = (typeof products)[number];

export function ExportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const required = string().required(useCatalogueTexts()('invalid.required'));
  const download = useMutation(downloadAccountingExport);
  const [product, setProduct] = useState<Product>('csv');
  const [initial] = useState({
    ...lastMonth(),
    product,
    sales_account: '400',
    tax_account: '220',
    tax_type: 'Tax Exempt',
  });
  const save = async ({ from, to, ...accounts }: typeof initial): Promise<void> => {
    await download.mutateAsync({ ...(product === 'xero' && accounts), from, to, product });
  };
  return (
    <FormDialog
      allowReadOnly
      title={t('export.title')}
      description={t('export.text')}
      submitLabel={t('export.download')}
      initialValues={initial}
      schema={object({ from: required, to: required })}
      onSubmit={save}
      onClose={onClose}
    >
      <FieldRow>
        <TextField name="from" type="date" label={t('export.from')} />
        <TextField name="to" type="date" label={t('export.to')} />
      </FieldRow>
      <SelectField
        name="product"
        label={t('export.product')}
        hint={t(`export.hint.${product}`)}
        options={products.map((value) => ({ value, label: t(`export.name.${value}`) }))}
        onChange={(value) => setProduct(products.find((known) => known === value) ?? 'csv')}
      />
      {product === 'xero' && (
        <FieldRow widths={[1, 1, 1]}>
          <TextField name="sales_account" label={t('export.salesAccount')} />
          <TextField name="tax_account" label={t('export.taxAccount')} />
          <TextField name="tax_type" label={t('export.taxType')} />
        </FieldRow>
      )}
    </FormDialog>
  );
}
