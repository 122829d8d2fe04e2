import type { AuditLink } from '@patchbay/shared-api';
import { paths } from '../paths';

const pathsByPage: Record<AuditLink['page'], (id: string) => string> = {
  customer: paths.customer,
  line: paths.line,
  device: paths.device,
  number: paths.number,
  ring_group: paths.ringGroup,
  call_flows: (customer_id) => paths.callFlows({ customer_id }),
  bridge: paths.bridge,
  port_order: paths.portOrder,
  subscription: paths.subscription,
  invoice: paths.invoice,
  business_users: (customer_id) => paths.businessUsers({ customer_id }),
  user_groups: (customer_id) => paths.userGroups({ customer_id }),
  locations: (customer_id) => paths.locations({ customer_id }),
  device_orders: () => paths.deviceOrders('all'),
  plans: () => paths.plans(),
  addons: () => paths.addons(),
  coupons: () => paths.coupons(),
  team: () => `${paths.home('staff')}?tab=team`,
};

export function pathTo({ page, id }: AuditLink): string {
  return pathsByPage[page](id);
}
