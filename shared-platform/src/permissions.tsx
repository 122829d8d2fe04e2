import type { Identity } from '@patchbay/shared-api';
import type { Permission } from '@patchbay/shared-api/rules';
import { ReadOnlyContext, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement, ReactNode } from 'react';
import type { Needs } from './config';
import { useSession } from './platform';

/** Whether the signed-in user has the permission, which each operation names as its `x-permission`. */
export function useMay(permission: Permission): boolean {
  return useSession().user.permissions.includes(permission);
}

/** The forms and the `writes` controls in it are enabled for just those who have the permission. */
export function Writes({ needs, children }: { needs: Permission; children: ReactNode }): ReactElement {
  return <ReadOnlyContext value={!useMay(needs)}>{children}</ReadOnlyContext>;
}

/** A link to a screen that only staff have. An office's administrator gets its text. */
export function StaffLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return useSession().role === 'staff' ? <TextLink to={to}>{children}</TextLink> : children;
}

export function isOpenTo({ permissions }: Identity, { needs }: Needs): boolean {
  return !needs || permissions.includes(needs);
}
