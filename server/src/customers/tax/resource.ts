import { sql } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { TaxRate } from './schemas';

export const taxRates = defineResource({
  name: 'TaxRate',
  noun: 'tax rate',
  schema: TaxRate,
  source: (tx) =>
    tx
      .selectFrom('tax_rates')
      .selectAll()
      .select(sql<number>`millionths::float8 / 10000`.as('percent')),
  defaultSort: 'zipcode,descript',
});
