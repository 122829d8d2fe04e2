import { randomBytes, randomUUID } from 'node:crypto';
import { webhookLimits } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import type { Tx } from '../core/database/Database';
import { conflict, invalid, notFound } from '../core/http/Problem';
import { secondsFromNow } from '../core/jobs/job';
import type { Vault } from '../core/Vault';
import { webhooks, type NewWebhook, type WebhookChanges } from './resources';

interface Secret {
  id: string;
  secret: string;
}

export async function addWebhook(tx: Tx, vault: Vault, webhook: NewWebhook): Promise<Secret> {
  await sql`select pg_advisory_xact_lock(hashtext('webhooks of ' || current_partner_id()))`.execute(tx);
  const present = await tx.selectFrom('webhooks').select('id').execute();
  if (present.length >= webhookLimits.perReseller)
    throw conflict(`You may have ${webhookLimits.perReseller} webhooks.`);

  const [id, secret] = [randomUUID(), newSecret()];
  await tx
    .insertInto('webhooks')
    .values({ ...webhook, id, url: checkedUrl(webhook.url), secret: vault.seal(secret, id) })
    .execute();
  return { id, secret };
}

export async function changeWebhook(tx: Tx, id: string, changes: WebhookChanges): Promise<void> {
  await tx
    .updateTable('webhooks')
    .set({ ...changes, id, url: changes.url && checkedUrl(changes.url) })
    .where('id', '=', id)
    .execute();
}

/** Both secrets sign for a while, so the receiver can change over without losing a delivery. */
export async function rotateSecret(tx: Tx, vault: Vault, id: string): Promise<Secret> {
  const secret = newSecret();
  await tx
    .updateTable('webhooks')
    .set(({ ref }) => ({
      secret: vault.seal(secret, id),
      former_secret: ref('secret'),
      former_secret_until: secondsFromNow(webhookLimits.formerSecretHours * 3600),
    }))
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(webhooks.noun));
  return { id, secret };
}

/** Its deliveries are no longer tried, and go with their events. */
export async function deleteWebhook(tx: Tx, id: string): Promise<void> {
  await tx
    .deleteFrom('webhooks')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(webhooks.noun));
}

function newSecret(): string {
  return `whsec_${randomBytes(32).toString('base64')}`;
}

/** Where it leads is judged at each connection, since a name can be pointed elsewhere at any time. */
function checkedUrl(given: string): string {
  const url = URL.canParse(given.trim()) && new URL(given.trim());
  if (!url || !['http:', 'https:'].includes(url.protocol))
    throw invalid({ url: 'Must be an http:// or https:// address.' });
  if (url.username || url.password)
    throw invalid({ url: 'Must not hold a user name or a password. Check the signature instead.' });
  return url.href;
}
