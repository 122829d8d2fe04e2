import type { Transact } from '../core/database/Database';
import { invalid } from '../core/http/Problem';
import { isPassword } from './passwords';
import { countAttempt, forgetAttempts } from './throttle';

/** So that a session left unattended cannot take the account. It is a 422, because a 401 would sign the user out. */
export async function checkCurrentPassword(
  transact: Transact,
  id: string,
  given: string | undefined,
): Promise<void> {
  if (given === undefined) throw invalid({ current_password: 'Give your current password to change it.' });
  const allowances = [{ key: `current password of ${id}`, attempts: 10 }];
  await countAttempt(transact, allowances);
  const { password_hash } = await transact((tx) =>
    tx.selectFrom('users').select('password_hash').where('id', '=', id).executeTakeFirstOrThrow(),
  );
  if (!(await isPassword(given, password_hash)))
    throw invalid({ current_password: 'This is not your current password.' });
  await forgetAttempts(transact, allowances);
}
