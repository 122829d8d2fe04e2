import { sql } from 'kysely';
import { defineResource } from '../../core/list/resource';
import { DeviceOrder } from './schemas';

export const deviceOrders = defineResource({
  name: 'DeviceOrder',
  noun: 'device order',
  schema: DeviceOrder,
  source: (tx) =>
    tx
      .selectFrom('device_orders')
      .selectAll()
      .select(
        sql`concat_ws(' ', search_key(reference), search_key(shipping_address),
          search_key(jsonb_path_query_array(items, '$[*].model')::text), search_key(array_to_string(macs, ' ')))`.as(
          'search',
        ),
      ),
  searchable: true,
});
