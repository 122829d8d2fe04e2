import { sql } from 'kysely';
import { dateText } from '../../core/calendarDate';
import { defineResource } from '../../core/list/resource';
import { TaxRate } from './schemas';

export const taxRates = defineResource({
  name: 'TaxRate',
  noun: 'tax rate',
  schema: TaxRate,
  source: (tx) =>
    tx
      .selectFrom('tax_rates')
      .select([
        'id',
        'created_at',
        'updated_at',
        'zipcode',
        'country',
        'state',
        'descript',
        'reportto',
        'type',
      ])
      .select(['categories', 'amount_per_unit', 'unit', 'cap', 'taxes_fees', 'rounds_down'])
      .select([dateText('starts_on').as('starts_on'), dateText('ends_on').as('ends_on')])
      .select(sql<string>`search_key(concat_ws(' ', descript, reportto, state, zipcode))`.as('search'))
      .select(sql<number>`share_millionths::float8 / 10000`.as('taxable_percent'))
      .select(sql<number>`millionths::float8 / 10000`.as('percent')),
  searchable: true,
  defaultSort: 'zipcode,descript',
});
