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
  'office.outside_numbers',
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
  'changes.bulk',
  'changes.revert',
  'settings.edit',
  'team.edit',
] as const;
export type Permission = (typeof permissions)[number];

const anyStaff = ['own_account', 'service.view', 'office.view', 'customers.view_as'] as const;
const anyWriter = [...anyStaff, 'notes.edit', 'changes.bulk', 'changes.revert'] as const;

export const permissionsOfRole: Record<StaffRole, readonly Permission[]> = {
  owner: permissions,
  support: [
    ...anyWriter,
    'customers.edit',
    'lines.edit',
    'devices.edit',
    'numbers.edit',
    'secrets.view',
    'messages.view',
    'messages.edit',
    ...officeRights,
  ],
  billing: [...anyWriter, 'billing.view', 'billing.edit'],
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

/** An end user who administers their office, with the rights that the reseller has given it. */
export function permissionsOfAdministrator(rights: readonly OfficeRight[]): readonly Permission[] {
  return rights.length > 0 ? [...permissionsOfEndUser, 'office.view', ...rights] : permissionsOfEndUser;
}

/** Staff who view a customer's area see what both they and that customer may, and change nothing. */
export function permissionsOfViewer(role: StaffRole, rights: readonly OfficeRight[]): readonly Permission[] {
  const ofCustomer = permissionsOfAdministrator(rights);
  return looking.filter((each) => ofCustomer.includes(each) && permissionsOfRole[role].includes(each));
}

export const viewingMinutes = 30;

/** How long a deleted customer or line can be restored. */
export const restorableDays = 30;
