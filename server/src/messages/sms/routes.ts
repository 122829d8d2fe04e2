import { Type } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { route, type Route } from '../../core/http/route';
import { nullable, object } from '../../core/schema';
import { Dialed } from '../../destinations/schema';
import { checkedSender, readSender, saveSender } from './sender';
import type { TextCarriers } from './TextCarriers';

const path = '/v2/partner/sms_sender';
const SmsSender = object({ number: nullable(Type.String({ examples: ['+15125550142'] })) });

const current = async (tx: Tx): Promise<{ number: string | null }> => ({
  number: (await readSender(tx)).number,
});

export const smsRoutes = (carriers: TextCarriers): Route[] => [
  route({
    method: 'GET',
    path,
    summary: 'Read the number that SMS notices are sent from',
    access: 'staff',
    permission: 'service.view',
    response: SmsSender,
    handle: ({ transact }) => transact(current),
  }),
  route({
    method: 'PUT',
    path,
    summary: "Choose the carrier account's number that SMS notices are sent from. Null stops them",
    access: 'staff',
    permission: 'settings.edit',
    body: object({ number: nullable(Dialed) }),
    response: SmsSender,
    current,
    async handle({ body, transact, aside }) {
      const number = body.number === null ? null : await checkedSender(carriers, aside, body.number);
      await transact((tx) => saveSender(tx, number));
      return { number };
    },
  }),
];
