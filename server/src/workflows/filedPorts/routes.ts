import { portDocumentMegabytes, portDocuments } from '@patchbay/shared-api/rules';
import type { Tx } from '../../core/database/Database';
import { bytes } from '../../core/http/bytes';
import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import type { Vault } from '../../core/Vault';
import type { Carriers } from '../../numbers/carrier/Carriers';
import { replaceDocument } from '../../numbers/porting/filing/documents';
import { portDocumentTask } from '../../numbers/porting/filing/documentTask';
import { ask, fileOrder, portingOf } from '../../numbers/porting/filing/requests';
import { lockOrder } from '../../numbers/porting/orders';
import { readNumbers } from '../../numbers/porting/portedNumbers';
import { portOrders } from '../../numbers/porting/resource';
import { Filing, PortabilityCheck, PortabilityResults } from '../../numbers/porting/schemas';
import { changePortOrder } from '../changePortOrder';
import { followOrders } from './follow';

const orderPath = '/v2/port_orders/{port_order_id}';

export function filedPortRoutes(carriers: Carriers, vault: Vault): Route[] {
  return [
    route({
      method: 'POST',
      path: '/v2/portability_checks',
      summary: 'Ask the carrier whether it can port these numbers in',
      access: 'staff',
      permission: 'numbers.edit',
      body: PortabilityCheck,
      response: PortabilityResults,
      async handle({ body, transact }) {
        const numbers = readNumbers(body.numbers).map(({ number }) => number);
        const carrier = await carriers.of(transact);
        return { data: await portingOf(carrier).check(numbers), simulated: carrier.simulated };
      },
    }),
    ...portDocuments.map((kind) =>
      route({
        method: 'PUT',
        path: `${orderPath}/${kind}`,
        summary: `Set the ${kind} that a port in is filed with. It is erased when the order closes`,
        access: 'staff',
        permission: 'numbers.edit',
        body: bytes('A PDF'),
        bodyLimit: portDocumentMegabytes * 2 ** 20,
        async handle({ params, body, transact, offload }) {
          await offload().run(portDocumentTask, body);
          await transact((tx) => replaceDocument(tx, params.port_order_id, kind, body));
        },
      }),
    ),
    route({
      method: 'POST',
      path: `${orderPath}/file`,
      summary: 'File a port in with the carrier, or correct and resubmit one. Upload its two documents first',
      access: 'staff',
      permission: 'numbers.edit',
      body: Filing,
      status: 202,
      response: itemOf(portOrders),
      async handle({ params: { port_order_id }, body, transact }) {
        await fileOrder(transact, portingOf(await carriers.of(transact)), vault, port_order_id, body);
        return transact((tx) => get(tx, portOrders, port_order_id));
      },
    }),
    route({
      method: 'POST',
      path: `${orderPath}/refresh`,
      summary: 'Ask the carrier now how a filed order stands',
      access: 'staff',
      permission: 'numbers.edit',
      response: itemOf(portOrders),
      async handle({ params: { port_order_id }, transact }) {
        await followOrders(transact, carriers, vault, port_order_id);
        return transact((tx) => get(tx, portOrders, port_order_id));
      },
    }),
    route({
      method: 'POST',
      path: `${orderPath}/cancel`,
      summary: 'Cancel a port order. One that is filed stays open until the carrier has cancelled it',
      access: 'staff',
      permission: 'numbers.edit',
      response: itemOf(portOrders),
      handle: ({ params: { port_order_id }, transact }) =>
        transact(async (tx) => {
          await cancelOrder(tx, vault, port_order_id);
          return get(tx, portOrders, port_order_id);
        }),
    }),
  ];
}

async function cancelOrder(tx: Tx, vault: Vault, id: string): Promise<void> {
  const { filing_status, closed_at } = await lockOrder(tx, id);
  if (!filing_status || closed_at) return changePortOrder(tx, vault, id, { status: 'cancelled' }, new Date());
  if (filing_status !== 'cancelling' && filing_status !== 'cancel_pending') await ask(tx, id, 'cancelling');
}
