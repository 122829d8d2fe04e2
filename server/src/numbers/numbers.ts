import type { Static } from 'typebox';
import type { Db } from '../core/database/Database';
import { count } from '../core/list/read';
import type { CustomerScope } from '../customers/schemas';
import { portOrders } from './porting/resource';
import { phoneNumbers } from './resource';
import type { NumberStats } from './schemas';

export async function numberStats(db: Db, within: CustomerScope): Promise<Static<typeof NumberStats>> {
  const numbers = await count(
    db,
    phoneNumbers,
    {
      total_numbers: {},
      total_active: { status: 'enabled' },
      total_in_inventory: { is_available: 'true' },
      total_local_numbers: { type: 'local' },
      total_tf_numbers: { type: 'tollfree' },
      total_intl_numbers: { type: 'international' },
      total_lacking_e911: { lacks_e911: 'true' },
    },
    within,
  );
  const ports = await count(
    db,
    portOrders,
    { pending_port_orders: { direction: 'in', is_open: 'true' } },
    within,
  );
  return { ...numbers, ...ports };
}
