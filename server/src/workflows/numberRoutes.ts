import { agingDays } from '@patchbay/shared-api/rules';
import { route } from '../core/http/route';
import { get } from '../core/list/read';
import { itemOf } from '../core/list/resource';
import { phoneNumbers } from '../numbers/resource';
import { deleteNumber, disconnectNumber } from './giveUpNumber';

export const numberWorkflowRoutes = [
  route({
    method: 'POST',
    path: '/v2/phone_numbers/{number_id}/disconnect',
    summary: `Take a number from its customer. It ages in inventory for ${agingDays} days`,
    access: 'staff',
    permission: 'numbers.edit',
    response: itemOf(phoneNumbers),
    handle: ({ params: { number_id }, transact }) =>
      transact(async (tx) => {
        await disconnectNumber(tx, number_id, new Date());
        return get(tx, phoneNumbers, number_id);
      }),
  }),
  route({
    method: 'DELETE',
    path: '/v2/phone_numbers/{number_id}',
    summary: 'Disconnect a number and release it to the carrier',
    access: 'staff',
    permission: 'numbers.edit',
    handle: ({ params, transact }) => transact((tx) => deleteNumber(tx, params.number_id, new Date())),
  }),
];
