import { changesIn, reverter, type Reverter } from '../audit/revert/reverter';
import type { Pins } from '../core/Pins';
import { renameUser } from '../identity/customerUsers';
import { changeGroup, deleteGroup } from './groups';
import { changeLocation, deleteLocation } from './locations';
import { LocationChanges, UserGroupChanges } from './schemas';
import { changeBusinessUser } from './users';

export function businessReverters(pins: Pins): Reverter[] {
  return [
    // Not their address, line or rights: those decide who signs in, and to what.
    reverter('users', {
      update: (tx, { was: { id, customer_id, is_business_user, first_name, last_name, user_group_id } }) =>
        is_business_user && customer_id
          ? changeBusinessUser(tx, pins, { customer_id, id }, { first_name, last_name, user_group_id })
          : renameUser(tx, id, { first_name, last_name }),
    }),
    reverter('user_groups', {
      update: (tx, { was, before }) => changeGroup(tx, was, changesIn(UserGroupChanges, before)),
      create: deleteGroup,
    }),
    reverter('locations', {
      update: (tx, { was, before }) => changeLocation(tx, was, changesIn(LocationChanges, before)),
      create: deleteLocation,
    }),
  ];
}
