import { maxFaxSenders } from '@patchbay/shared-api/rules';
import { Type, type Static } from 'typebox';
import type { Config } from '../../../core/config';
import type { Tx } from '../../../core/database/Database';
import { conflict, invalid } from '../../../core/http/Problem';
import { route, type Route } from '../../../core/http/route';
import { get } from '../../../core/list/read';
import { email, nullable, object } from '../../../core/schema';
import { countAttempt } from '../../../identity/throttle';
import { phoneLines } from '../../../lines/resource';
import { lockLineById } from '../../../lines/lock';
import { domainOf } from './addresses';
import { invitation } from './notices';
import { replaceSenders, sendersOf } from './senders';

const path = '/v2/phone_lines/{line_id}/fax_senders';

/** Each new address is sent a mail that it did not ask for. */
const invitationsPerPeriod = { ofReseller: 500, toAddress: 5 };

const FaxSenders = object({
  emails: Type.Array(Type.String(), { description: 'In lower case' }),
  unconfirmed_emails: Type.Array(Type.String(), {
    description:
      'Those of `emails` that cannot send: their owner has not confirmed this line, or has since confirmed another',
  }),
  domain: nullable(
    Type.String({ description: 'Mail to `<number>@<domain>` is faxed. Null until the operator sets it up' }),
  ),
  is_simulated: Type.Boolean({ description: "The domain is the demo's, at which no mail arrives" }),
});

export function senderRoutes({ faxDomain, faxListener }: Config): Route[] {
  async function read(tx: Tx, lineId: string): Promise<Static<typeof FaxSenders>> {
    const senders = await sendersOf(tx, lineId);
    return {
      emails: senders.map(({ email }) => email),
      unconfirmed_emails: senders.filter(({ is_confirmed }) => !is_confirmed).map(({ email }) => email),
      domain: faxDomain ?? null,
      is_simulated: faxDomain !== undefined && faxListener === undefined,
    };
  }

  async function invite(
    tx: Tx,
    partnerId: string,
    { id, email }: { id: string; email: string },
  ): Promise<void> {
    if (!faxDomain)
      throw conflict(
        'E-mail to fax is not set up. Whoever runs this server can set PATCHBAY_FAX_DOMAIN.',
        'emails',
      );
    if (domainOf(email) === faxDomain)
      throw invalid({ emails: `${email} is where faxes are sent to. List the address that they come from.` });
    await countAttempt(
      (count) => count(tx),
      [
        { key: `fax senders of ${partnerId}`, attempts: invitationsPerPeriod.ofReseller },
        { key: `fax sender ${email} of ${partnerId}`, attempts: invitationsPerPeriod.toAddress },
      ],
    );
    await invitation.enqueue(tx, { senderId: id, to: email });
  }

  return [
    route({
      method: 'GET',
      path,
      summary: 'List the addresses that may send faxes from a line by e-mail',
      access: 'staff',
      permission: 'service.view',
      response: FaxSenders,
      handle: ({ params, transact }) =>
        transact(async (tx) => read(tx, (await get(tx, phoneLines, params.line_id)).id)),
    }),
    route({
      method: 'PUT',
      path,
      summary: "Replace a line's fax senders. Each new one is mailed, and can send once it has confirmed",
      access: 'staff',
      permission: 'lines.edit',
      body: object({ emails: Type.Array(email(), { maxItems: maxFaxSenders }) }),
      response: FaxSenders,
      current: async (tx, params) => read(tx, (await lockLineById(tx, params.line_id)).id),
      handle: ({ params, body, actor, transact }) =>
        transact(async (tx) => {
          const line = await lockLineById(tx, params.line_id);
          const emails = body.emails.map((address) => address.toLowerCase());
          for (const sender of await replaceSenders(tx, line, emails))
            await invite(tx, actor.partnerId, sender);
          return read(tx, line.id);
        }),
    }),
  ];
}
