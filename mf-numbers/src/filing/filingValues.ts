import type { filePortOrder, InputOf, PortOrder } from '@patchbay/shared-api';
import { showNumber, type PortDocument } from '@patchbay/shared-api/rules';
import { addressBody, addressValues, type AddressValues } from '../address/addressValues';

type Typed =
  | 'account_holder'
  | 'authorized_person'
  | 'account_number'
  | 'account_pin'
  | 'billing_number'
  | 'remaining_number'
  | 'requested_date';

export type FilingValues = AddressValues &
  Record<Typed, string> &
  Record<PortDocument, File | null> & { scope: 'whole' | 'part' | '' };

const spelt = (number: string | null | undefined): string => (number ? showNumber(`+${number}`) : '');

export function filingValues(order: PortOrder): FilingValues {
  const details = order.filing_details;
  const scope = details?.remaining_number ? 'part' : 'whole';
  return {
    ...addressValues(details?.address),
    account_holder: details?.account_holder ?? order.customer_name ?? '',
    authorized_person: details?.authorized_person ?? '',
    account_number: order.account_number ?? '',
    account_pin: '',
    billing_number: spelt(details?.billing_number ?? order.numbers[0]),
    remaining_number: spelt(details?.remaining_number),
    requested_date: order.requested_date,
    scope: details ? scope : '',
    authorization: null,
    bill: null,
  };
}

/** Of what the order itself holds, only the fields that were edited are sent. */
export function filingBody(
  values: FilingValues,
  initial: FilingValues,
): InputOf<typeof filePortOrder>['body'] {
  const edited = (field: Typed): string | undefined =>
    values[field] === initial[field] ? undefined : values[field].trim() || undefined;
  return {
    account_holder: values.account_holder,
    authorized_person: values.authorized_person,
    billing_number: values.billing_number,
    remaining_number: values.scope === 'part' ? values.remaining_number : null,
    address: addressBody(values),
    account_number: edited('account_number'),
    account_pin: edited('account_pin'),
    requested_date: edited('requested_date'),
  };
}
