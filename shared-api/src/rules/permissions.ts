export const staffRoles = ['owner', 'support', 'billing', 'read_only'] as const;
export type StaffRole = (typeof staffRoles)[number];

/** What a reseller can let an office's own administrator manage. */
export const officeRights = [
  'office.users',
  'office.names',
  'office.groups',
  'office.hours',
  'office.menus',
  'office.greetings',
  'office.keys',
] as const;
export type OfficeRight = (typeof officeRights)[number];

/** What changes nothing of the reseller's or a customer's, and opens nothing that could. */
const looking = [
  'own_account',
  'service.view',
  'office.view',
  'messages.view',
  'billing.view',
  'team.view',
  'customers.view_as',
] as const;

/** Each route needs one of these. */
export const permissions = [
  ...looking,
  'notes.edit',
  'customers.edit',
  'customers.delete',
  'lines.edit',
  'devices.edit',
  'numbers.edit',
  'secrets.view',
  'messages.edit',
  ...officeRights,
  'billing.edit',
  'changes.revert',
  'settings.edit',
  'team.edit',
] as const;
export type Permission = (typeof permissions)[number];

const anyStaff = ['own_account', 'service.view', 'office.view', 'customers.view_as'] as const;

export const permissionsOfRole: Record<StaffRole, readonly Permission[]> = {
  owner: permissions,
  support: [
    ...anyStaff,
    'notes.edit',
    'customers.edit',
    'lines.edit',
    'devices.edit',
    'numbers.edit',
    'secrets.view',
    'messages.view',
    'messages.edit',
    ...officeRights,
    'changes.revert',
  ],
  billing: [...anyStaff, 'notes.edit', 'billing.view', 'billing.edit', 'changes.revert'],
  read_only: looking,
};

/** They open only the routes that admit customers, and only for what is the customer's own. */
export const permissionsOfEndUser: readonly Permission[] = [
  'own_account',
  'service.view',
  'customers.edit',
  'lines.edit',
  'numbers.edit',
  'secrets.view',
  'messages.view',
  'messages.edit',
  'billing.view',
  'billing.edit',
];
