import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { confirm, Flex, Select, Span, toast, useEditInPlace, useReadOnly } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { statusConfirmation } from '../customer/confirmations';
import { useTexts } from '../texts';
import { statusOptions } from './CustomerStatus';

/** Asks before a status that stops calls, and then saves. Until it is saved, the stored status stays in view. */
export function StatusSelect({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const options = statusOptions(t);
  const editInPlace = useEditInPlace();
  const { mutateAsync, isPending, variables, data: saved } = useMutation(updateCustomer);
  // The answer is newer than `customer` until that has been read again.
  const stored = saved && saved.updated_at > customer.updated_at ? saved.status : customer.status;

  const choose = async (status: Customer['status']): Promise<void> => {
    if (status !== 'enabled' && !(await confirm(statusConfirmation(t, [customer], status)))) return;
    await editInPlace({
      record: { status: stored },
      changes: { status },
      field: {
        label: t('field.status'),
        show: (value) => options.find((option) => option.value === value)?.label,
      },
      send: (body) => mutateAsync({ customer_id: customer.id, body }),
    });
  };

  return (
    <Flex align="baseline" wrap="wrap" columnGap="2">
      <Select
        aria-label={t('field.status')}
        w="32"
        options={options}
        disabled={useReadOnly()}
        value={isPending ? variables.body.status : stored}
        onChange={({ target }) => {
          const status = options.find(({ value }) => value === target.value)?.value;
          if (status && !isPending) choose(status).catch(toast.error);
        }}
      />
      <Span role="status" color="success.fg" fontSize="xs" whiteSpace="nowrap">
        {saved?.status === stored && t('customer.saved')}
      </Span>
    </Flex>
  );
}
