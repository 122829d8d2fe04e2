import type { Permission } from '@patchbay/shared-api/rules';
import { forbidden } from './Problem';
import type { Actor } from './route';

export function requirePermission(actor: Actor, permission: Permission): void {
  if (actor.permissions.includes(permission)) return;
  if (actor.owesTwoStep) throw forbidden('Your team requires two-step sign-in. Set it up first.');
  if (actor.customerId !== null && !actor.viewsUntil)
    throw forbidden('Your provider has not allowed you to manage this.');
  if (actor.role === 'read_only')
    throw forbidden(actor.isApiKey ? 'This API key is read-only.' : 'Your account is read-only.');
  throw forbidden(`This needs the permission ${permission}, which your role lacks.`);
}

/** For a field that an office's administrator may not set, on a route that they may otherwise use. */
export function keepToStaff<Body extends object>(
  { customerId }: Actor,
  body: Body,
  field: keyof Body & string,
): void {
  if (customerId !== null && body[field] !== undefined)
    throw forbidden(`Only your provider can change ${field}.`);
}
