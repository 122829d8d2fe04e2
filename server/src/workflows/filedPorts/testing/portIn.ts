import type { startTelnyxServer } from '../../../numbers/carrier/telnyx/testing/telnyxServer';
import { filing, inDays, newPortIn, uploadDocuments } from '../../../testing/orders';

/** A customer's port in with its documents, at a reseller with an account. It is not filed yet. */
export async function portIn(server: Awaited<ReturnType<typeof startTelnyxServer>>, details = {}) {
  const partner = await server.connectedPartner();
  const { staff, add, account, transact } = partner;
  const customer = await add.customer({ portal_access: false });
  const order = await staff.post(
    '/v2/port_orders',
    newPortIn({ customer_id: customer.id, requested_date: inDays(7), ...details }),
  );
  const path = `/v2/port_orders/${order.id}`;
  const documents = await uploadDocuments(staff, order.id);
  const settle = () => server.runJobs().then(() => staff.get(path));
  return {
    ...partner,
    ...{ customer, order, path, documents, settle },
    desk: account.porting,
    file: (changes = {}) => staff.post(`${path}/file`, { ...filing, ...changes }).then(settle),
    cancel: () => staff.post(`${path}/cancel`).then(settle),
    refresh: () => staff.post(`${path}/refresh`),
    orders: async () => (await staff.get('/v2/port_orders?sort=created_at')).data,
    numbers: async () => (await staff.get('/v2/phone_numbers?sort=number')).data,
    storedFiles: () => transact((tx) => tx.selectFrom('files').select('id').execute()),
  };
}
