import { sql } from 'kysely';
import type { Transact } from '../core/database/Database';
import { unauthorized } from '../core/http/Problem';
import { isPassword } from './passwords';
import { countAttempt, forgetAttempts } from './throttle';

export interface Account {
  id: string;
  email: string;
  partner_id: string;
  customer_id: string | null;
  password_hash: string | null;
}

/** Finds whose credentials these are. An unknown address, a wrong password and a closed account look alike. */
export async function checkCredentials(
  transact: Transact,
  { email, password }: { email: string; password: string },
  ip: string,
): Promise<Account> {
  const address = email.trim().toLowerCase();
  // The tight limit is per place, so that a stranger's guesses do not lock the account's owner out.
  const allowances = [
    { key: `sign-in ${address} from ${ip}`, attempts: 10 },
    { key: `sign-in ${address}`, attempts: 100 },
  ];
  await countAttempt(transact, allowances);

  const user = await findAccount(transact, address);
  if (!(await isPassword(password, user?.password_hash)) || !user)
    throw unauthorized('Wrong username or password');

  await forgetAttempts(transact, allowances);
  return user;
}

/** The user who may sign in with this address, whichever partner they belong to. */
export async function findAccount(transact: Transact, email: string): Promise<Account | undefined> {
  const { rows } = await transact((tx) =>
    sql<Account>`select *, ${email}::text as email from user_for_sign_in(${email})`.execute(tx),
  );
  return rows[0];
}
