import { audited, nameFrom, searchIn } from '../audit/audited';
import { choice, membersOf, reference, seconds } from '../audit/fields';
import { ringStrategies } from '../extensions/audited';
import { featureNames } from '../lines/audited';

export const businessRecords = [
  audited('user_groups', {
    kind: 'User groups',
    noun: 'user group',
    name: nameFrom('name'),
    link: ({ customer_id }) => ({ page: 'user_groups', id: customer_id }),
    search: searchIn('user_groups', 'name'),
    fields: {
      name: 'Name',
      default_features: membersOf('Default features', featureNames),
      locked_settings: choice('Locked settings', featureNames),
    },
  }),
  audited('locations', {
    kind: 'Locations',
    noun: 'location',
    name: nameFrom('name'),
    link: ({ customer_id }) => ({ page: 'locations', id: customer_id }),
    search: searchIn('locations', 'name'),
    fields: {
      name: 'Name',
      address_id: reference('Address', 'addresses'),
      timezone: 'Time zone',
      number_id: reference('Calls out as', 'phone_numbers'),
      emergency_number_id: reference('Emergency number', 'phone_numbers'),
    },
  }),
  audited('business_defaults', {
    kind: 'Business defaults',
    noun: 'the defaults for ring groups and trunks of',
    partOf: { table: 'customers', by: 'customer_id' },
    fields: {
      ring_strategy: choice('Strategy', ringStrategies),
      ring_timeout: seconds('Time to ring'),
      trunk_call_paths: 'Call paths of a trunk',
    },
  }),
];
