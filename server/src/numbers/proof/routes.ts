import { route, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import type { Carriers } from '../carrier/Carriers';
import { phoneNumbers } from '../resource';
import { ProofCode } from '../schemas';
import { proveByCarrier } from './byCarrier';
import { callWithCode, proveByCode } from './byCode';

export function proofRoutes(carriers: Carriers): Route[] {
  return [
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{number_id}/proof/carrier',
      summary: 'Prove a number by asking the carrier. One that it does not confirm answers 409',
      access: 'staff',
      permission: 'numbers.edit',
      response: itemOf(phoneNumbers),
      async handle({ params: { number_id }, transact }) {
        await proveByCarrier(transact, carriers, number_id);
        return transact((tx) => get(tx, phoneNumbers, number_id));
      },
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{external_id}/proof/call',
      summary: 'Call an external number, and speak a code to whoever answers',
      access: 'staff',
      permission: 'numbers.edit',
      handle: ({ params, actor: { partnerId }, transact }) =>
        callWithCode({ transact, partnerId, carriers }, params.external_id),
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{external_id}/proof/code',
      summary: 'Prove an external number with the code that was spoken to it',
      access: 'staff',
      permission: 'numbers.edit',
      body: ProofCode,
      response: itemOf(phoneNumbers),
      async handle({ params: { external_id }, body, actor: { partnerId }, transact }) {
        await proveByCode({ transact, partnerId, carriers }, external_id, body.code);
        return transact((tx) => get(tx, phoneNumbers, external_id));
      },
    }),
  ];
}
