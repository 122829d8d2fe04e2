import { markOf, permissionsOfViewer, type OfficeRight } from '@patchbay/shared-api/rules';
import type { Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { notFound } from '../../core/http/Problem';
import type { Actor } from '../../core/http/route';
import { brandClaims, type Identity } from '../users';

/** To the screens, a member of staff who views a customer's area is its account holder, and read-only. */
export async function identityOfViewer(
  tx: Tx,
  { userId, partnerId, role }: Actor,
  customerId: string,
  until: Date,
): Promise<Static<typeof Identity>> {
  const { office_rights, ...holder } = await tx
    .selectFrom('customers')
    .select(['email', 'first_name', 'last_name', 'timezone', 'office_rights'])
    .where('id', '=', customerId)
    .where('status', '<>', 'deleted')
    .$narrowType<{ office_rights: OfficeRight[] }>()
    .executeTakeFirstOrThrow(() => notFound('customer'));
  return {
    identity: userId,
    partner_mark: markOf(partnerId),
    entity: 'customer',
    entity_id: customerId,
    ...holder,
    read_only: true,
    permissions: role ? [...permissionsOfViewer(role, office_rights)] : [],
    views_until: until.toISOString(),
    ...(await brandClaims(tx)),
  };
}
