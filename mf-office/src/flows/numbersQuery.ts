import { everyRow, listNumbers } from '@patchbay/shared-api';

/** A customer's numbers that can take calls. */
export function numbersQuery(customer_id: string): ReturnType<typeof listNumbers> {
  return everyRow(listNumbers, {
    customer_id,
    office: true,
    type: 'not_in:external',
    status: 'in:enabled,disabled',
    sort: 'number',
  });
}
