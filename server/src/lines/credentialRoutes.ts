import type { Config } from '../core/config';
import { route, type Route } from '../core/http/route';
import type { Vault } from '../core/Vault';
import { reissueCredentials, revealCredentials } from './credentials';
import { linePath } from './lock';
import { SipCredentials } from './schemas';

export function credentialRoutes(vault: Vault, { host, port }: Config['sipServer']): Route[] {
  return [
    route({
      method: 'GET',
      path: `${linePath}/sip_credentials`,
      summary: "Read a line's own SIP credentials. Read-only users may not, and each reading is audited",
      access: 'staff',
      allowReadOnly: false,
      response: SipCredentials,
      async handle({ params, transact }) {
        const account = await transact((tx) => revealCredentials(tx, vault, params));
        return { primary_server: host, port, ...account };
      },
    }),
    route({
      method: 'POST',
      path: `${linePath}/sip_credentials/reissue`,
      summary: 'Replace the SIP credentials of a line and of every port that it is on',
      access: 'staff',
      handle: ({ params, transact }) => transact((tx) => reissueCredentials(tx, vault, params)),
    }),
  ];
}
