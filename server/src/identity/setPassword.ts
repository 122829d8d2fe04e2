import type { Tx } from '../core/database/Database';

/** Also signs the user out everywhere, since whoever knew the old password may hold a token. */
export async function setPassword(tx: Tx, userId: string, password_hash: string): Promise<void> {
  await tx.updateTable('users').set({ password_hash }).where('id', '=', userId).execute();
  await tx.deleteFrom('sessions').where('user_id', '=', userId).execute();
}
