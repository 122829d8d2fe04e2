import type { Tx } from '../core/database/Database';
import { endSessionsOf } from './Sessions';

/** Also ends the user's sessions, softphones and mailed links, since whoever knew the old password may hold one. */
export async function setPassword(
  tx: Tx,
  userId: string,
  password_hash: string,
  keptSessionId?: string,
): Promise<void> {
  await tx.updateTable('users').set({ password_hash }).where('id', '=', userId).execute();
  await tx.deleteFrom('password_links').where('user_id', '=', userId).execute();
  await endSessionsOf(tx, userId, keptSessionId);
}
