import { createPortOrder, updatePortOrder, type PortOrder } from '@patchbay/shared-api';
import { canBeFiled, limits, orderLimits } from '@patchbay/shared-api/rules';
import { Switch } from '@patchbay/shared-ui/core';
import { FieldRow, RecordDialog, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { CustomerField } from '../assign/assignmentFields';
import { PortabilityCheck } from '../filing/PortabilityCheck';
import { useCarrier } from '../filing/useCarrier';
import { useTexts } from '../texts';

interface PortOrderDialogProps {
  direction: PortOrder['direction'];
  /** The order to change. Without it, one is created. */
  order?: PortOrder;
  /** The number that a new order starts with. */
  number?: string;
  /** Gets the id of a new order that the portal can file. */
  onFileNext?: (orderId: string) => void;
  onClose: () => void;
}

type OrderValues = Record<
  | 'numbers'
  | 'carrier'
  | 'requested_date'
  | 'account_number'
  | 'account_pin'
  | 'service_address'
  | 'customer_id',
  string
>;

const numbersIn = (text = ''): string[] =>
  text
    .split(/[\n,;]/)
    .map((entry) => entry.trim())
    .filter(Boolean);

export function PortOrderDialog({
  direction,
  order,
  number = '',
  onFileNext,
  onClose,
}: PortOrderDialogProps): ReactElement {
  const t = useTexts();
  const create = useMutation({ ...createPortOrder, gcTime: 0 });
  const update = useMutation({ ...updatePortOrder, gcTime: 0 });
  const isArrival = direction === 'in';
  const isFileable = useCarrier().canFile && isArrival;
  const isWithCarrier = Boolean(order?.filing_status && !canBeFiled(order));
  const valuesOf = (stored: PortOrder | undefined): OrderValues => ({
    numbers: number,
    carrier: stored?.carrier ?? '',
    requested_date: stored?.requested_date ?? '',
    account_number: stored?.account_number ?? '',
    account_pin: '',
    service_address: stored?.service_address ?? '',
    customer_id: stored?.customer_id ?? '',
  });
  const required = string().trim().required(t('porting.required'));
  const most = { most: orderLimits.numbers };
  const schema = object({
    carrier: required,
    requested_date: required,
    ...(!order && {
      numbers: required.test(
        'most',
        t('porting.tooMany', most),
        (text) => numbersIn(text).length <= most.most,
      ),
    }),
    ...(isArrival && { account_number: required, service_address: required }),
  });

  return (
    <RecordDialog
      title={order ? t('porting.edit') : t(`porting.direction.${direction}`)}
      description={
        order
          ? isWithCarrier && t('porting.withCarrier')
          : t(isFileable ? 'porting.fileNext' : 'porting.tracksOnly')
      }
      record={order}
      valuesOf={valuesOf}
      bodyOf={(values) => ({
        numbers: numbersIn(values.numbers),
        carrier: values.carrier.trim(),
        requested_date: values.requested_date,
        ...(isArrival && {
          account_number: values.account_number.trim(),
          account_pin: values.account_pin.trim() || undefined,
          service_address: values.service_address.trim(),
          customer_id: values.customer_id || null,
        }),
      })}
      schema={schema}
      onUpdate={(body, { id }) => update.mutateAsync({ port_order_id: id, body })}
      onCreate={async (body) => {
        const created = await create.mutateAsync({ body: { ...body, direction } });
        if (isFileable) onFileNext?.(created.id);
        return created;
      }}
      success={t('porting.saved')}
      onClose={onClose}
    >
      {!order && (
        <TextField
          name="numbers"
          rows={2}
          label={t('porting.numbers')}
          hint={t('porting.numbersHint', most)}
        />
      )}
      {!order && isFileable && <Portability />}
      <FieldRow>
        <TextField name="carrier" label={t(`porting.carrierOf.${direction}`)} maxLength={limits.name} />
        <TextField
          name="requested_date"
          disabled={isWithCarrier}
          type="date"
          label={t('porting.requestedDate')}
        />
      </FieldRow>
      {isArrival && (
        <>
          <FieldRow>
            <TextField
              name="account_number"
              disabled={isWithCarrier}
              label={t('porting.account')}
              maxLength={limits.name}
              autoComplete="off"
            />
            <TextField
              optional
              name="account_pin"
              disabled={isWithCarrier}
              type="password"
              autoComplete="new-password"
              label={t('porting.pin')}
              hint={order?.has_pin ? t('porting.pinKept') : t('porting.pinHint')}
              maxLength={orderLimits.pin}
            />
          </FieldRow>
          <TextField
            name="service_address"
            disabled={isWithCarrier}
            rows={2}
            label={t('porting.address')}
            hint={t('porting.addressHint')}
            maxLength={orderLimits.address}
          />
          <Recipient />
        </>
      )}
    </RecordDialog>
  );
}

function Portability(): ReactElement {
  const { values } = useFormikContext<OrderValues>();
  return <PortabilityCheck numbers={numbersIn(values.numbers)} />;
}

function Recipient(): ReactElement {
  const t = useTexts();
  const { value, setValue } = useFormField<string>('customer_id');
  const [isChoosing, setChoosing] = useState(value !== '');
  const toggle = (isOn: boolean): void => {
    setChoosing(isOn);
    if (!isOn) setValue('');
  };
  return (
    <>
      <Switch
        label={t('porting.forCustomer')}
        hint={t('porting.forCustomerHint')}
        checked={isChoosing}
        onChange={toggle}
      />
      {isChoosing && <CustomerField />}
    </>
  );
}
