import type { Identity } from '../identity';
import { permissions } from '../rules';

export const staffUser: Identity = {
  identity: 'user-1',
  entity: 'reseller',
  entity_id: 'partner-1',
  email: 'sam@acme.example',
  first_name: 'Sam',
  last_name: 'Staff',
  read_only: false,
  role: 'owner',
  permissions: [...permissions],
  timezone: null,
  wlname: 'Acme Voice',
  wlinit: 'AV',
};
