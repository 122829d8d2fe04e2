import { defineResource } from '../core/list/resource';
import { Import } from './schemas';

export const imports = defineResource({
  name: 'Import',
  noun: 'import',
  schema: Import,
  source: (tx) => tx.selectFrom('imports').selectAll(),
});
