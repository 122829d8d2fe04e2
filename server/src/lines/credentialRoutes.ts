import { route, type Route } from '../core/http/route';
import { sipServerOf, type SipServer } from '../core/sipServer';
import type { Vault } from '../core/Vault';
import { reissueCredentials, revealCredentials } from './credentials';
import { linePath } from './lock';
import { SipCredentials } from './schemas';

export function credentialRoutes(vault: Vault, usualServer: SipServer): Route[] {
  return [
    route({
      method: 'GET',
      path: `${linePath}/sip_credentials`,
      summary: "Read a line's own SIP credentials. Read-only users may not, and each reading is audited",
      access: 'staff',
      permission: 'secrets.view',
      response: SipCredentials,
      handle: ({ params, transact }) =>
        transact(async (tx) => {
          const { host, port } = await sipServerOf(tx, usualServer);
          return { primary_server: host, port, ...(await revealCredentials(tx, vault, params)) };
        }),
    }),
    route({
      method: 'POST',
      path: `${linePath}/sip_credentials/reissue`,
      summary: 'Replace the SIP credentials of a line and of every port that it is on',
      access: 'staff',
      permission: 'lines.edit',
      handle: ({ params, transact }) => transact((tx) => reissueCredentials(tx, vault, params)),
    }),
  ];
}
