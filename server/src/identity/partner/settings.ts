import { isHostName, statesOf, type NotificationEvent } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../../core/database/Database';
import { invalid } from '../../core/http/Problem';
import { lockPartner } from '../partners';
import { isInstallationHost, proofRecord, type Addresses } from './hosts';
import { logoUrl } from './logo';
import type { PartnerChanges, PartnerSettings } from './schemas';

export async function readSettings(tx: Tx): Promise<PartnerSettings> {
  const { id, logo_id, ...settings } = await tx
    .selectFrom('partners')
    .select([
      'id',
      'name',
      'initials',
      'color',
      'logo_id',
      'login_host',
      'login_host_proven',
      'support_email',
    ])
    .select(['default_type', 'default_currency', 'default_language', 'default_timezone'])
    .select(['default_country', 'default_state', 'default_portal_access', 'random_voicemail_pin'])
    .select(['notification_emails', 'notification_events', 'subscriptions_enabled'])
    .select(['porting_enabled', 'device_orders_enabled', 'sales_email'])
    .select(['keep_calls_days', 'keep_recordings_days', 'require_two_step'])
    .$narrowType<
      Pick<PartnerSettings, 'default_currency' | 'default_language'> & {
        notification_events: NotificationEvent[];
      }
    >()
    .executeTakeFirstOrThrow();
  const login_host_record = settings.login_host === null ? null : proofRecord(settings.login_host, id);
  return { ...settings, logo_url: logoUrl(logo_id), login_host_record };
}

export async function updateSettings(
  tx: Tx,
  changes: PartnerChanges,
  own: Addresses,
): Promise<PartnerSettings> {
  const before = await lockPartner(tx);
  const { name, initials, color, notification_emails } = changes;
  const login_host = changes.login_host && claimable(changes.login_host, own);
  if (changes.require_two_step !== undefined && changes.require_two_step !== before.require_two_step)
    await requireOwnTwoStep(tx);
  await tx
    .updateTable('partners')
    .set({
      ...changes,
      name: name?.trim(),
      initials: initials?.trim(),
      color: color && color.toLowerCase(),
      login_host,
      login_host_proven: login_host === undefined || login_host === before.login_host ? undefined : false,
      default_state: stateAfter(before, changes),
      notification_emails: notification_emails && [
        ...new Set(notification_emails.map((to) => to.toLowerCase())),
      ],
    })
    .where('id', '=', before.id)
    .execute();
  return readSettings(tx);
}

/** Nobody shuts themselves out by requiring it, and an API key, which has none, cannot lift the requirement. */
async function requireOwnTwoStep(tx: Tx): Promise<void> {
  await tx
    .selectFrom('authenticators')
    .select('user_id')
    .where('user_id', '=', sql<string>`current_user_id()`)
    .executeTakeFirstOrThrow(() =>
      invalid({ require_two_step: 'Turn two-step sign-in on for yourself first.' }),
    );
}

function claimable(given: string, own: Addresses): string {
  const host = given.trim().toLowerCase();
  if (!isHostName(host) || !URL.canParse(`https://${host}`))
    throw invalid({ login_host: 'Give a host name alone, such as portal.example.com.' });
  if (isInstallationHost(host, own))
    throw invalid({ login_host: 'This host serves every reseller. Give one of your own.' });
  return host;
}

type Place = Pick<PartnerSettings, 'default_country' | 'default_state'>;

/** A new country drops the old one's state. */
function stateAfter(before: Place, changes: Partial<Place>): string | null {
  const { default_country: country = before.default_country } = changes;
  const { default_state: state = country === before.default_country ? before.default_state : null } = changes;
  const states = statesOf(country);
  if (state && states && !Object.hasOwn(states, state))
    throw invalid({ default_state: `This is not the code of a state of ${country}.` });
  return state;
}
