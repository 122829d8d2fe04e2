import { Type, type Static } from 'typebox';
import type { Tx } from '../core/database/Database';
import { route, type Route } from '../core/http/route';
import { get } from '../core/list/read';
import { nullable, object } from '../core/schema';
import { sipServerOf } from '../core/sipServer';
import { devices } from '../devices/resource';
import { brands } from './brands';
import { revealKey } from './keys';
import { addressOf, type Provisioner } from './readSetup';

const Provisioning = object({
  url: Type.String({ description: "As secret as the device's passwords. A phone adds its own file names" }),
  to_enter: nullable(
    Type.String({ description: 'As this brand wants it typed. Null if it is set up by hand' }),
  ),
  sip_server: Type.String(),
  sip_port: Type.Integer(),
});

export function provisioningRoutes(provisioner: Provisioner): Route[] {
  async function describe(
    tx: Tx,
    id: string,
    options: { renew: boolean },
  ): Promise<Static<typeof Provisioning>> {
    const url = addressOf(provisioner, await revealKey(tx, provisioner.vault, id, options));
    const brand = brands[(await get(tx, devices, id)).brand_name];
    const { host, port } = await sipServerOf(tx, provisioner.sipServer);
    return { url, to_enter: brand ? url + (brand.suffix ?? '') : null, sip_server: host, sip_port: port };
  }

  return [
    route({
      method: 'GET',
      path: '/v2/devices/{device_id}/provisioning',
      summary: "Read a device's provisioning address. Read-only users may not, and each reading is audited",
      access: 'staff',
      permission: 'secrets.view',
      response: Provisioning,
      handle: ({ params, transact }) => transact((tx) => describe(tx, params.device_id, { renew: false })),
    }),
    route({
      method: 'POST',
      path: '/v2/devices/{device_id}/provisioning/renew',
      summary: "Replace a device's provisioning address. The old one stops working at once",
      access: 'staff',
      permission: 'devices.edit',
      response: Provisioning,
      handle: ({ params, transact }) => transact((tx) => describe(tx, params.device_id, { renew: true })),
    }),
  ];
}
