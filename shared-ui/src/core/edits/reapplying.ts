import { afterClash, editOf, type Edit } from './edit';

/**
 * Saves a step that concerns one entry of a list, such as removing it. If someone else has changed the list, the
 * step is taken again in theirs, so that both changes hold.
 */
export async function reapplying<Stored extends object, Body extends object>(
  record: Stored,
  changesOf: (record: Stored) => Body,
  send: (edit: Body & Edit<Body>) => Promise<unknown>,
  retries = 3,
): Promise<unknown> {
  try {
    const changes = changesOf(record);
    return await send({ ...changes, ...editOf(record, changes) });
  } catch (error) {
    const current = afterClash(record, error);
    if (!current || retries === 0) throw error;
    return reapplying(current, changesOf, send, retries - 1);
  }
}
