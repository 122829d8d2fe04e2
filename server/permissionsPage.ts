import {
  officeRights,
  permissions,
  permissionsOfAdministrator,
  permissionsOfRole,
  permissionsOfViewer,
  staffRoles,
  type Permission,
} from '@patchbay/shared-api/rules';

const meanings: Record<Permission, string> = {
  own_account: 'Their own profile, password and second step',
  'service.view': 'See customers, lines, phones, numbers, calls and the audit trail',
  'office.view': "See an office's users, groups, hours and menus",
  'messages.view': 'Open voicemail, faxes, greetings and recordings',
  'billing.view': 'See prices, subscriptions, invoices and payments',
  'team.view': 'See the team, the API keys and the webhooks',
  'customers.view_as': 'View as a customer',
  'notes.edit': 'Write notes on customers',
  'customers.edit': 'Add and change customers and their addresses',
  'customers.delete': 'Delete and restore customers',
  'lines.edit': 'Add, change, delete and restore lines, extensions, bridges and locations',
  'devices.edit': 'Add, change and order phones',
  'numbers.edit': 'Buy, port, assign and change numbers',
  'secrets.view': 'See SIP passwords, PINs and provisioning addresses',
  'messages.edit': 'Send faxes, and change or delete messages and greetings',
  'office.users': "Manage an office's users and user groups",
  'office.names': 'Change the names and digits of extensions',
  'office.groups': 'Manage ring groups and queues',
  'office.hours': 'Manage hours and holidays',
  'office.menus': 'Manage menus',
  'office.greetings': 'Replace prompts, shared greetings and music on hold',
  'office.keys': "Lay out phones' keys",
  'office.outside_numbers': 'Lead a menu, schedule or group to an outside number, which is billed',
  'billing.edit': 'Change the catalogue, subscriptions, rates, invoices and payments',
  'changes.bulk': 'Change many records at once, of what they may change singly',
  'changes.revert': 'Revert a change, of a kind that they may make',
  'settings.edit': "Change the reseller's settings, carrier and Stripe accounts, and webhooks",
  'team.edit': 'Manage the team and the API keys',
};

/** The manual's table of who may do what. */
export function permissionsPage(): string {
  const administrator = permissionsOfAdministrator(officeRights);
  const viewer = permissionsOfViewer('owner', officeRights);
  const rows = permissions.map((permission) => [
    `\`${permission}\``,
    meanings[permission],
    ...staffRoles.map((role) => (permissionsOfRole[role].includes(permission) ? 'Yes' : '')),
    !administrator.includes(permission)
      ? ''
      : permission.startsWith('office.')
        ? 'If allowed'
        : 'As any end user',
    viewer.includes(permission) ? 'If their role may' : '',
  ]);
  const header = [
    'Permission',
    'Lets them',
    'Owner',
    'Support',
    'Billing',
    'Read-only',
    "Office's administrator",
    'Viewing as a customer',
  ];
  return `# Who may do what

Each operation in \`/docs\` names one of these as its \`x-permission\`. [Roles](roles.md) explains the columns.
\`npm run generate\` writes this page from the table that the server enforces.

${[header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}
`;
}
