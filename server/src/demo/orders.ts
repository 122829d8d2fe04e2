import type { Tx } from '../core/database/Database';
import { closeDeviceOrder, placeDeviceOrder } from '../devices/orders/orders';
import { addExternalNumber } from '../numbers/external';
import { createPortOrder } from '../numbers/porting/orders';
import type { PortOrderChanges } from '../numbers/porting/schemas';
import { changePortOrder } from '../workflows/changePortOrder';

const dayMs = 24 * 60 * 60 * 1000;
const address = '400 Alder St\nPortland, OR 97204';

const noVault = {
  seal(): never {
    throw new Error("The demo's port orders have no PIN.");
  },
};

/** Port orders and device orders at several stages, and an external number that awaits proof. */
export async function seedOrders(tx: Tx, now: Date): Promise<void> {
  const inDays = (days: number): string => new Date(now.getTime() + days * dayMs).toISOString().slice(0, 10);
  const ports: [carrier: string, numbers: string[], progress: PortOrderChanges][] = [
    ['Prairie Telephone', ['4065550110'], { status: 'cancelled' }],
    [
      'Harbor Cable',
      ['4065550121'],
      { status: 'rejected', rejection_reason: 'The ZIP code does not match the account.' },
    ],
    ['Summit Wireless', ['4065550132', '4065550133'], { status: 'confirmed', confirmed_date: inDays(9) }],
    ['Prairie Telephone', ['4065550144'], {}],
  ];
  for (const [index, [carrier, numbers, progress]] of ports.entries()) {
    const id = await createPortOrder(tx, noVault, {
      direction: 'in',
      carrier,
      numbers,
      account_number: `88-1204${index}`,
      service_address: '12 Larch St\nHelena, MT 59601',
      requested_date: inDays(5 + index * 2),
    });
    await changePortOrder(tx, noVault, id, progress, now);
    const created_at = new Date(now.getTime() - (13 - index * 3.3) * dayMs);
    await tx.updateTable('port_orders').set({ created_at }).where('id', '=', id).execute();
    await tx.updateTable('phone_numbers').set({ created_at }).where('port_order_id', '=', id).execute();
  }

  const customer = await tx
    .selectFrom('customers')
    .select('id')
    .where('type', '=', 'business')
    .orderBy('created_at')
    .executeTakeFirstOrThrow();
  const externalId = await addExternalNumber(tx, customer.id, {
    phone_number: '4065550155',
    friendly_name: 'Old main line',
  });
  await tx
    .updateTable('phone_numbers')
    .set({ created_at: new Date(now.getTime() - 20 * dayMs) })
    .where('id', '=', externalId)
    .execute();

  const models = await tx
    .selectFrom('device_models')
    .select('id')
    .where('brand_name', '=', 'Yealink')
    .orderBy('model_name', 'desc')
    .limit(2)
    .execute();
  const items = models.map(({ id }, index) => ({ model_id: id, quantity: 4 + index * 6 }));
  const withdrawn = await placeDeviceOrder(tx, { items: items.slice(1), shipping_address: address });
  await closeDeviceOrder(tx, withdrawn.id, { status: 'cancelled' }, now);
  await placeDeviceOrder(tx, { items, shipping_address: address });
}
