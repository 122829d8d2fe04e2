import { sql } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Transact, Tx } from '../../core/database/Database';
import { explain } from '../../core/database/violations';
import { conflict, invalid, type Problem } from '../../core/http/Problem';
import { requirePermission } from '../../core/http/requirePermission';
import type { Actor } from '../../core/http/route';
import type { Vault } from '../../core/Vault';
import { endSessionsOf } from '../Sessions';
import { countAttempt, forgetAttempts, type Allowance } from '../throttle';
import { makeRecoveryCodes, recoveryHash, stepOf } from './codes';

type Person = Pick<Actor, 'userId' | 'customerId'>;

export async function twoStepOf(
  tx: Tx,
  userId: string,
): Promise<{ enabled: boolean; recovery_codes_left: number }> {
  const found = await tx
    .selectFrom('authenticators')
    .select('recovery_hashes')
    .where('user_id', '=', userId)
    .executeTakeFirst();
  return { enabled: found !== undefined, recovery_codes_left: found?.recovery_hashes.length ?? 0 };
}

/** Returns the recovery codes. Other sessions end, since they began without a code. */
export async function enable(
  tx: Tx,
  vault: Vault,
  actor: Actor,
  { secret, code }: { secret: string; code: string },
): Promise<string[]> {
  const last_step = stepOf(code, secret);
  if (last_step === undefined) throw wrongCode();
  const codes = makeRecoveryCodes();
  await tx
    .insertInto('authenticators')
    .values({
      user_id: actor.userId,
      sealed_secret: vault.seal(secret, actor.userId),
      last_step,
      recovery_hashes: codes.map(recoveryHash),
    })
    .execute()
    .catch(explain({ authenticators_pkey: () => conflict('Two-step sign-in is already on.') }));
  await endSessionsOf(tx, actor.userId, actor.sessionId);
  await record(tx, 'enable_two_step', actor);
  return codes;
}

export async function disable(tx: Tx, person: Person): Promise<void> {
  const { require_two_step } = await tx
    .selectFrom('partners')
    .select('require_two_step')
    .executeTakeFirstOrThrow();
  if (require_two_step && person.customerId === null)
    throw conflict('Your team requires two-step sign-in, so it cannot be turned off.');
  await removeAuthenticator(tx, person.userId);
  await record(tx, 'disable_two_step', person);
}

export async function renewRecoveryCodes(tx: Tx, person: Person): Promise<string[]> {
  const codes = makeRecoveryCodes();
  await tx
    .updateTable('authenticators')
    .set({ recovery_hashes: codes.map(recoveryHash) })
    .where('user_id', '=', person.userId)
    .returning('user_id')
    .executeTakeFirstOrThrow(isOff);
  await record(tx, 'renew_recovery_codes', person);
  return codes;
}

/** Lets a colleague or an end user who has lost their phone sign in with their password alone. */
export async function resetFor(tx: Tx, actor: Actor, email: string): Promise<void> {
  const person = await tx
    .selectFrom('users')
    .innerJoin('authenticators', 'authenticators.user_id', 'users.id')
    .select(['users.id as userId', 'customer_id as customerId'])
    .where(sql<boolean>`lower(email) = lower(${email})`)
    .executeTakeFirstOrThrow(() =>
      invalid({ email: 'None of your users has two-step sign-in at this address.' }),
    );
  if (person.customerId === null) requirePermission(actor, 'team.edit');
  // Otherwise a session left unattended could do without the password and the code.
  if (person.userId === actor.userId)
    throw invalid({ email: 'Turn your own off with your password and a code.' });
  await removeAuthenticator(tx, person.userId);
  await endSessionsOf(tx, person.userId);
  await record(tx, 'reset_two_step', person);
}

async function removeAuthenticator(tx: Tx, userId: string): Promise<void> {
  await tx.deleteFrom('authenticators').where('user_id', '=', userId).execute();
}

/** Accepts a code from the app, or a recovery code, once. `transact` must act as this person. */
export async function spendCode(
  transact: Transact,
  vault: Vault,
  person: Person,
  code: string,
): Promise<void> {
  // Per user and not per place: only someone who has passed the first step can use these attempts up.
  const allowances: Allowance[] = [{ key: `two-step code of ${person.userId}`, attempts: 5 }];
  await countAttempt(transact, allowances);
  await transact(async (tx) => {
    const { sealed_secret, last_step, recovery_hashes } = await tx
      .selectFrom('authenticators')
      .selectAll()
      .where('user_id', '=', person.userId)
      .forUpdate()
      .executeTakeFirstOrThrow(isOff);
    const update = tx.updateTable('authenticators').where('user_id', '=', person.userId);

    const unspent = recovery_hashes.filter((hash) => hash !== recoveryHash(code));
    if (unspent.length < recovery_hashes.length) {
      await update.set({ recovery_hashes: unspent }).execute();
      return record(tx, 'use_recovery_code', person);
    }
    const secret = vault.open(sealed_secret, person.userId);
    const step = secret === undefined ? undefined : stepOf(code, secret);
    if (step === undefined) throw wrongCode();
    if (step <= last_step) throw invalid({ code: 'This code has been used. Wait for the next one.' });
    await update.set({ last_step: step }).execute();
  });
  await forgetAttempts(transact, allowances);
}

function record(tx: Tx, action: string, { userId, customerId }: Person): Promise<void> {
  return recordAction(tx, { action, resource: 'users', resource_id: userId, customer_id: customerId });
}

function wrongCode(): Problem {
  return invalid({ code: 'This code is not right. Enter the one that your app shows now.' });
}

function isOff(): Problem {
  return conflict('Two-step sign-in is off for this account.');
}
