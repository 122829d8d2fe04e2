import { defineResource } from '../../core/list/resource';
import { Addon } from './schemas';

export const addons = defineResource({
  name: 'Addon',
  noun: 'add-on',
  schema: Addon,
  source: (tx) => tx.selectFrom('addons').selectAll(),
  searchable: true,
});
