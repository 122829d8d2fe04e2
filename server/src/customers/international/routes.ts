import { route } from '../../core/http/route';
import {
  changeInternationalCalling,
  InternationalCalling,
  InternationalChanges,
  readWithUsage,
} from './policy';

const path = '/v2/customers/{customer_id}/international_calling';

export const internationalRoutes = [
  route({
    method: 'GET',
    path,
    summary: "Read which countries a customer may call, its daily cap on such minutes, and today's use of it",
    access: 'staff',
    permission: 'service.view',
    response: InternationalCalling,
    handle: ({ params, transact }) => transact((tx) => readWithUsage(tx, params.customer_id)),
  }),
  route({
    method: 'PUT',
    path,
    summary: 'Change them. Each line still needs its own `international_calling`',
    access: 'staff',
    permission: 'customers.edit',
    undoable: true,
    body: InternationalChanges,
    response: InternationalCalling,
    current: (tx, params) => readWithUsage(tx, params.customer_id),
    handle: ({ params, body, transact }) =>
      transact(async (tx) => {
        await changeInternationalCalling(tx, params.customer_id, body);
        return readWithUsage(tx, params.customer_id);
      }),
  }),
];
