import type { Transact } from '../core/database/Database';
import { unauthorized } from '../core/http/Problem';
import { findAccounts, type Account } from './accounts';
import { isPassword } from './passwords';
import { countAttempt, forgetAttempts } from './throttle';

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

  const accounts = await findAccounts(transact, address);
  const joined = accounts.filter(({ standing }) => standing !== 'invited');
  const user = await ownerOfPassword(joined, password);
  if (!user) throw unauthorized('Wrong username or password');

  await forgetAttempts(transact, allowances);
  return user;
}

async function ownerOfPassword(accounts: Account[], password: string): Promise<Account | undefined> {
  // With no account it still takes the time of one.
  for (const account of accounts.length > 0 ? accounts : [undefined])
    if (await isPassword(password, account?.password_hash)) return account;
  return undefined;
}
