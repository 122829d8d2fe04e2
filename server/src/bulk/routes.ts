import { bulkLimits } from '@patchbay/shared-api/rules';
import type { RevertsOf } from '../audit/revert/route';
import type { Transact, Tx } from '../core/database/Database';
import { route, type Actor, type Route } from '../core/http/route';
import { childListRoute } from '../core/list/childListRoute';
import { get } from '../core/list/read';
import { itemOf, type Row } from '../core/list/resource';
import { itemRoute, listRoute } from '../core/list/routes';
import { addBulkChange, beginApplying, beginReverting } from './bulkChanges';
import { bulkChanges, bulkRows, NewBulkChange } from './schemas';
import { startStep } from './work';

const path = '/v2/bulk_changes/{bulk_change_id}';
const reading = { access: 'staff', permission: 'service.view' } as const;
const writing = {
  method: 'POST',
  access: 'staff',
  permission: 'changes.bulk',
  response: itemOf(bulkChanges),
} as const;

export function bulkRoutes(revertsOf: RevertsOf): Route[] {
  /** `begin` returns the id of the bulk change that it has given work. */
  async function step(
    transact: Transact,
    { partnerId }: Actor,
    begin: (tx: Tx) => Promise<string>,
  ): Promise<Row<typeof bulkChanges>> {
    const reverts = await revertsOf(partnerId);
    return transact(async (tx) => {
      const id = await begin(tx);
      await startStep(tx, reverts, id, partnerId);
      return get(tx, bulkChanges, id);
    });
  }

  return [
    listRoute(bulkChanges, {
      ...reading,
      path: '/v2/bulk_changes',
      summary: `List the bulk changes of the last ${bulkLimits.keptDays} days`,
    }),
    route({
      ...writing,
      path: '/v2/bulk_changes',
      summary:
        'Preview an action on every record that matches a filter. It needs the permission of that action, and changes nothing',
      body: NewBulkChange,
      status: 201,
      handle: ({ body, actor, transact }) => step(transact, actor, (tx) => addBulkChange(tx, actor, body)),
    }),
    itemRoute(bulkChanges, { ...reading, path, summary: 'Read how far a bulk change has come' }),
    childListRoute(bulkRows, {
      ...reading,
      path: `${path}/rows`,
      summary: 'List what it does to each record',
      parent: bulkChanges,
    }),
    route({
      ...writing,
      path: `${path}/apply`,
      summary: 'Make a bulk change to the records that its preview would change',
      handle: ({ params: { bulk_change_id: id }, actor, transact }) =>
        step(transact, actor, (tx) => beginApplying(tx, actor, id).then(() => id)),
    }),
    route({
      ...writing,
      path: `${path}/revert`,
      summary: 'Take a bulk change back, for each record that has not been changed since',
      handle: ({ params: { bulk_change_id: id }, actor, transact }) =>
        step(transact, actor, (tx) => beginReverting(tx, actor, id).then(() => id)),
    }),
  ];
}
