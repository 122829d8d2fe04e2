import type { Role } from './config';

type Query = Record<string, string>;

function list(base: string): (filter?: string, query?: Query) => string {
  return (filter, query) =>
    `${base}${filter ? `/${filter}` : ''}${query ? `?${new URLSearchParams(query)}` : ''}`;
}

/** The addresses that remotes link to across each other. One that only its own remote links to stays there. */
export const paths = {
  home: (role: Role): string => (role === 'staff' ? '/dashboard-overview' : '/home'),
  settings: (role: Role): string => (role === 'staff' ? '/partner/settings' : '/settings'),
  activity: (): string => '/dashboard-activity',
  analytics: (): string => '/dashboard-analytics',
  audit: list('/audit'),
  bulkChange: (id: string): string => `/bulk-changes/${id}`,
  deletions: list('/deleted'),
  customers: list('/customers'),
  customer: (id: string): string => `/customer/${id}`,
  customerWizard: (): string => '/wizard/new-customer',
  imports: (kind: string): string => `/imports?tab=${kind}`,
  devices: list('/devices'),
  /** The list, with this device's panel open. */
  device: (id: string): string => `/devices?device=${id}`,
  numbers: list('/numbers'),
  /** The list, with this number's panel open. */
  number: (id: string): string => `/numbers?number=${id}`,
  buyNumbers: (): string => '/add-number',
  porting: list('/porting'),
  /** The list, with this order's panel open. */
  portOrder: (id: string): string => `/porting?order=${id}`,
  deviceOrders: list('/orders/devices'),
  support: (): string => '/support',
  lines: list('/phone-lines'),
  line: (id: string): string => `/phone-line/${id}`,
  newLine: (customerId: string): string => `/customer/${customerId}/new-line`,
  /** The current customer's. So are bridges, ring groups and trunks. */
  extensions: list('/extensions/lines'),
  allExtensions: list('/extensions/all'),
  bridges: (query?: Query): string => list('/extensions/conference_bridges')(undefined, query),
  bridge: (id: string): string => `/extensions/conference_bridges/${id}`,
  ringGroups: (): string => '/ring_groups/customer',
  allRingGroups: list('/ring_groups'),
  ringGroup: (id: string): string => `/ring_group/${id}`,
  trunks: (): string => '/siptrunks/customer',
  callFlows: (query?: Query): string => list('/call_flows')(undefined, query),
  businessUsers: (query?: Query): string => list('/users')('customer', query),
  userGroups: (query?: Query): string => list('/user_groups')('customer', query),
  locations: (query?: Query): string => list('/locations')('customer', query),
  calls: list('/cdrs'),
  plans: list('/plans'),
  addons: list('/addons'),
  coupons: list('/coupons'),
  subscriptions: list('/subscriptions'),
  subscription: (id: string): string => `/subscription/${id}`,
  newSubscription: (): string => '/subscriptions/new',
  /** The customers who have lines in service and no subscription. */
  unbilledCustomers: (): string => '/subscriptions/unbilled',
  invoices: list('/invoices'),
  invoice: (id: string): string => `/invoice/${id}`,

  // The end user's area.
  phoneKeys: (): string => '/phone_keys',
  ownLines: (): string => '/lines',
  ownLine: (id: string, query?: Query): string => list('/lines')(id, query),
  ownNumbers: (): string => '/numbers',
  contacts: (): string => '/contacts',
  ownCalls: (query?: Query): string => list('/logs')(undefined, query),
  voicemail: list('/voicemail'),
  fax: list('/fax'),
};
