import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { Flex, Select, Span, toast, useReadOnly } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { statusOptions } from './CustomerStatus';

/** Saves at once. If that fails, the stored status comes back. */
export function StatusSelect({ customer }: { customer: Customer }): ReactElement {
  const t = useTexts();
  const options = statusOptions(t);
  const {
    mutate,
    isPending,
    variables,
    data: saved,
  } = useMutation({
    ...updateCustomer,
    // Arrow keys choose several statuses in a row. One scope sends them in order, so the last one stays.
    scope: { id: `status of ${customer.id}` },
    onError: (error) => toast.error(error),
  });
  // The answer is newer than `customer` until that has been read again.
  const stored = saved && saved.updated_at > customer.updated_at ? saved.status : customer.status;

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
          mutate({ customer_id: customer.id, body: { status } });
        }}
      />
      <Span role="status" color="success.fg" fontSize="xs" whiteSpace="nowrap">
        {saved?.status === stored && t('customer.saved')}
      </Span>
    </Flex>
  );
}
