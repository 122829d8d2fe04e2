import { changesIn, reverter, type Reverter } from '../audit/revert/reverter';
import { AddressChanges } from '../customers/addresses/schemas';
import { customerReverter } from '../customers/reverters';
import { lineReverter } from '../lines/reverters';
import { changeAddress } from './changeAddress';
import { deleteCustomer, restoreCustomer } from './deletions/customer';
import { restoreLine } from './deletions/line';
import { removeAddress } from './removeAddress';

export const workflowReverters: Reverter[] = [
  {
    ...customerReverter,
    restore: (tx, id) => restoreCustomer(tx, id, new Date()),
    create: (tx, { id }) => deleteCustomer(tx, String(id), new Date()),
  },
  { ...lineReverter, restore: (tx, id) => restoreLine(tx, id, new Date()) },
  reverter('addresses', {
    // Another that becomes the default again sees to this one.
    update: (tx, { was: { id, customer_id }, before }) =>
      changeAddress(
        tx,
        { customer_id, address_id: id },
        changesIn(AddressChanges, { ...before, default: before.is_default || undefined }),
      ),
    create: (tx, { id, customer_id }) => removeAddress(tx, { customer_id, address_id: id }),
  }),
];
