import { defineResource } from '../../core/list/resource';
import { Address } from './schemas';

export const addresses = defineResource({
  name: 'Address',
  noun: 'address',
  schema: Address,
  source: (tx) => tx.selectFrom('addresses').selectAll().select('is_default as default'),
  hidden: { field: 'status', value: 'deleted' },
});
