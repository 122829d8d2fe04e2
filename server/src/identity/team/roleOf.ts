import type { StaffRole } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import { invalid } from '../../core/http/Problem';
import { Role } from '../users';

export const roleFields = {
  role: Type.Optional(Role),
  read_only: Type.Optional(
    Type.Boolean({ description: 'Short for the role `read_only`, or if false for `owner`' }),
  ),
};

export interface GivenRole {
  role?: StaffRole;
  read_only?: boolean;
}

/** The role that a request asks for. `read_only: false` alone promotes nobody who can already make changes. */
export function roleOf({ role, read_only }: GivenRole, present: StaffRole = 'owner'): StaffRole {
  if (role && read_only !== undefined && read_only !== (role === 'read_only'))
    throw invalid({ read_only: 'This contradicts the role. Give only one of them.' });
  if (role) return role;
  if (read_only) return 'read_only';
  return read_only === false && present === 'read_only' ? 'owner' : present;
}
