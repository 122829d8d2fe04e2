import type { BulkAction } from '@patchbay/shared-api/rules';
import { sql, type RawBuilder } from 'kysely';
import { subscriptions } from '../catalogue/subscriptions/resource';
import { changeSubscription } from '../catalogue/subscriptions/subscriptions';
import type { Tx } from '../core/database/Database';
import { conflict } from '../core/http/Problem';
import { get } from '../core/list/read';
import type { Resource } from '../core/list/resource';
import { lockCustomer, updateCustomer } from '../customers/customers';
import { customers } from '../customers/resource';
import { devices } from '../devices/resource';
import { staff } from '../lines/lock';
import { phoneLines } from '../lines/resource';
import { updateLine } from '../lines/updateLine';
import { askWhenIdle } from '../provisioning/resync';
import type { Given } from './schemas';

interface Action {
  /** Whose list the filter is of. */
  resource: Resource;
  /** Of a row of that: what to call it, and its customer. */
  name: RawBuilder<unknown>;
  customer: string;
  takes?: keyof Given;
  /** It alters no record, so there is nothing to revert. */
  isFinal?: true;
  /** By the function that the single route calls, and so under the same rules. */
  change(tx: Tx, id: string, given: Given): Promise<unknown>;
}

function moveStatus(from: 'enabled' | 'suspended', to: 'enabled' | 'suspended'): Action {
  return {
    resource: customers,
    name: sql`display_name`,
    customer: 'id',
    async change(tx, id) {
      const { status } = await lockCustomer(tx, id);
      if (status === from) await updateCustomer(tx, id, { status: to });
      else if (status !== to) throw conflict('This customer is disabled or pending.');
    },
  };
}

export const actions: Record<BulkAction, Action> = {
  line_settings: {
    resource: phoneLines,
    name: sql`label`,
    customer: 'customer_id',
    takes: 'settings',
    async change(tx, line_id, { settings = {} }) {
      const { customer_id } = await get(tx, phoneLines, line_id);
      await updateLine(tx, staff, { customer_id, line_id }, settings);
    },
  },
  suspend: moveStatus('enabled', 'suspended'),
  resume: moveStatus('suspended', 'enabled'),
  change_plan: {
    resource: subscriptions,
    name: sql`sold_plan ->> 'name'`,
    customer: 'customer_id',
    takes: 'plan_id',
    async change(tx, id, { plan_id }) {
      if ((await get(tx, subscriptions, id)).plan_id !== plan_id)
        await changeSubscription(tx, id, { plan_id });
    },
  },
  resync: { resource: devices, name: sql`mac`, customer: 'customer_id', isFinal: true, change: askWhenIdle },
};
