import { route } from '../../core/http/route';
import { EmergencyContacts, NamedContacts, nameEmergencyContacts, readEmergencyContacts } from './contacts';

const path = '/v2/customers/{customer_id}/emergency_contacts';

export const emergencyContactRoutes = [
  route({
    method: 'GET',
    path,
    summary: 'Read who at a customer is mailed when one of its lines calls 911',
    access: 'member',
    permission: 'service.view',
    response: EmergencyContacts,
    handle: ({ params, transact }) => transact((tx) => readEmergencyContacts(tx, params.customer_id)),
  }),
  route({
    method: 'PUT',
    path,
    summary: "Name them. Of a customer's users, only the administrator may",
    access: 'member',
    permission: 'customers.edit',
    undoable: true,
    body: NamedContacts,
    response: EmergencyContacts,
    current: (tx, params) => readEmergencyContacts(tx, params.customer_id),
    handle: ({ params, body, transact }) =>
      transact((tx) => nameEmergencyContacts(tx, params.customer_id, body.emails)),
  }),
];
