import { placeDeviceOrder } from '@patchbay/shared-api';
import { orderLimits } from '@patchbay/shared-api/rules';
import { Box, Button, Grid, IconButton, QueryView, toast, type Option } from '@patchbay/shared-ui/core';
import { FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { array, number, object, string } from 'yup';
import type { useDeviceModels } from '../device/useDeviceModels';
import { useTexts } from '../texts';

interface OrderDialogProps {
  models: ReturnType<typeof useDeviceModels>;
  /** Undefined while it is not known. */
  salesEmail: string | null | undefined;
  onPlaced: (orderId: string) => void;
  onClose: () => void;
}

const blankItem = { model_id: '', quantity: '1' };
const blank = { items: [blankItem], shipping_address: '' };

export function OrderDialog({ models, salesEmail, onPlaced, onClose }: OrderDialogProps): ReactElement {
  const t = useTexts();
  const place = useMutation(placeDeviceOrder);
  const range = t('orders.quantityRange', { most: orderLimits.quantity });
  const schema = object({
    items: array(
      object({
        model_id: string().required(t('add.modelRequired')),
        quantity: number().required(range).min(1, range).max(orderLimits.quantity, range),
      }),
    ),
    shipping_address: string().trim().required(t('orders.addressRequired')),
  });
  const save = async ({ items, shipping_address }: typeof blank): Promise<void> => {
    const { id } = await place.mutateAsync({
      body: {
        items: items.map(({ model_id, quantity }) => ({ model_id, quantity: Number(quantity) })),
        shipping_address: shipping_address.trim(),
      },
    });
    toast.success(t('orders.placed'));
    onPlaced(id);
  };

  return (
    <FormDialog
      title={t('orders.new')}
      description={
        salesEmail ? t('orders.mailsTo', { email: salesEmail }) : salesEmail === null && t('orders.noContact')
      }
      submitLabel={t('orders.place')}
      initialValues={blank}
      schema={schema}
      onSubmit={save}
      onClose={onClose}
    >
      <QueryView query={models}>
        {({ data }) => (
          <ItemFields
            models={data.map(({ id, brand_name, model_name }) => ({
              value: id,
              label: `${brand_name} ${model_name}`,
            }))}
          />
        )}
      </QueryView>
      <TextField
        name="shipping_address"
        rows={3}
        label={t('orders.address')}
        maxLength={orderLimits.address}
      />
    </FormDialog>
  );
}

function ItemFields({ models }: { models: Option[] }): ReactElement {
  const t = useTexts();
  const {
    values: { items },
    setFieldValue,
  } = useFormikContext<typeof blank>();
  const setItems = (next: typeof items): void => void setFieldValue('items', next);
  const freeFor = (row: number): Option[] =>
    models.filter(({ value }) => !items.some((item, index) => index !== row && item.model_id === value));
  return (
    <>
      {items.map((_, row) => (
        <Grid
          key={row}
          role="group"
          aria-label={t('orders.row', { row: row + 1 })}
          templateColumns="minmax(0, 1fr) 5.5rem auto"
          gap="2"
        >
          <SelectField name={`items.${row}.model_id`} label={t('orders.model')} options={freeFor(row)} />
          <TextField digitsOnly name={`items.${row}.quantity`} label={t('orders.quantity')} maxLength={3} />
          <Box pt="6">
            <IconButton
              icon={Trash2}
              label={t('orders.removeRow', { row: row + 1 })}
              disabled={items.length === 1}
              onClick={() => setItems(items.filter((_, index) => index !== row))}
            />
          </Box>
        </Grid>
      ))}
      <Box>
        <Button
          icon={Plus}
          disabled={items.length >= orderLimits.models}
          onClick={() => setItems([...items, blankItem])}
        >
          {t('orders.addRow')}
        </Button>
      </Box>
    </>
  );
}
