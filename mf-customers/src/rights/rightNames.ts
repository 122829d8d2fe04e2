export const rightNames = {
  'office.users': 'rights.office.users',
  'office.names': 'rights.office.names',
  'office.groups': 'rights.office.groups',
  'office.hours': 'rights.office.hours',
  'office.menus': 'rights.office.menus',
  'office.greetings': 'rights.office.greetings',
  'office.keys': 'rights.office.keys',
  'office.outside_numbers': 'rights.office.outside_numbers',
} as const;
