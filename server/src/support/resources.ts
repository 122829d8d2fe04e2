import { isWebLink } from '@patchbay/shared-api/rules';
import { dateText } from '../core/calendarDate';
import type { Tx } from '../core/database/Database';
import { invalid, notFound } from '../core/http/Problem';
import { get } from '../core/list/read';
import { defineResource } from '../core/list/resource';
import { SupportResource, type NewSupportResource, type SupportResourceChanges } from './schemas';

export const supportResources = defineResource({
  name: 'SupportResource',
  noun: 'video or webinar',
  schema: SupportResource,
  source: (tx) =>
    tx
      .selectFrom('support_resources')
      .select(['id', 'created_at', 'updated_at', 'kind', 'title', 'url', dateText('date').as('date')]),
});

function checkedLink(url: string): string {
  if (!isWebLink(url)) throw invalid({ url: 'Must be a link that begins with https:// or http://.' });
  return new URL(url).href;
}

export async function addResource(tx: Tx, resource: NewSupportResource): Promise<SupportResource> {
  const { id } = await tx
    .insertInto('support_resources')
    .values({ ...resource, url: checkedLink(resource.url) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return get(tx, supportResources, id);
}

export async function updateResource(
  tx: Tx,
  id: string,
  { url, ...changes }: SupportResourceChanges,
): Promise<SupportResource> {
  await tx
    .updateTable('support_resources')
    // The id keeps the statement whole when nothing is changed.
    .set({ id, ...changes, ...(url !== undefined && { url: checkedLink(url) }) })
    .where('id', '=', id)
    .execute();
  return get(tx, supportResources, id);
}

export async function deleteResource(tx: Tx, id: string): Promise<void> {
  await tx
    .deleteFrom('support_resources')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(() => notFound(supportResources.noun));
}
