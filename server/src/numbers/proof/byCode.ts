// Whoever answers an external number hears a code, and staff enter it. A carrier that verifies caller ids makes the
// call, since it will carry no other. For a reseller without one, the switch does.
import { randomInt } from 'node:crypto';
import { isPremium } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { recordAction } from '../../core/audit/recordAction';
import type { Transact, Tx } from '../../core/database/Database';
import { conflict, invalid, notFound, Problem } from '../../core/http/Problem';
import { secondsFromNow } from '../../core/jobs/job';
import { get } from '../../core/list/read';
import type { Row } from '../../core/list/resource';
import { digest } from '../../core/secrets';
import { awaitSwitchCommand, queueSwitchCommand } from '../../core/switchCommands';
import { countAttempt } from '../../identity/throttle';
import type { Carriers } from '../carrier/Carriers';
import { phoneNumbers } from '../resource';
import { isProven, prove } from './proof';

type Claim = Row<typeof phoneNumbers>;

const codeMinutes = 10;

/** In a quarter of an hour. They keep a stranger from being rung over and over, and a code from being guessed. */
const allowances = { callsToNumber: 3, callsByReseller: 20, guesses: 5 };

export interface Prover {
  transact: Transact;
  partnerId: string;
  carriers: Carriers;
}

export async function callWithCode({ transact, partnerId, carriers }: Prover, id: string): Promise<void> {
  const claim = await transact((tx) => readExternalClaim(tx, id));
  const { number, number_display, customer_id } = claim;
  if (isPremium(`+${number}`)) throw conflict(`${number_display} is a premium number, so it is not called.`);
  await countAttempt(transact, [
    { key: `proof calls of ${partnerId} to ${number}`, attempts: allowances.callsToNumber },
    { key: `proof calls of ${partnerId}`, attempts: allowances.callsByReseller },
  ]);

  const { callerIds } = await carriers.of(transact);
  await (callerIds ? callerIds.callWithCode(number) : callFromSwitch(transact, claim));
  await transact((tx) =>
    recordAction(tx, { action: 'call_with_code', resource: 'phone_numbers', resource_id: id, customer_id }),
  );
}

export async function proveByCode(
  { transact, partnerId, carriers }: Prover,
  id: string,
  code: string,
): Promise<void> {
  const { number } = await transact((tx) => readExternalClaim(tx, id));
  await countAttempt(transact, [
    { key: `proof codes of ${partnerId} for ${number}`, attempts: allowances.guesses },
  ]);
  const { callerIds } = await carriers.of(transact);
  const isAccepted = await callerIds?.acceptsCode(number, code);
  await transact(async (tx) => {
    if (!(isAccepted ?? (await useCode(tx, id, code))))
      throw invalid({ code: 'This is not the code, or it has expired. Check it, or call again.' });
    await prove(tx, [id], 'code');
  });
}

async function readExternalClaim(tx: Tx, id: string): Promise<Claim> {
  const claim = await get(tx, phoneNumbers, id);
  if (claim.status === 'deleted') throw notFound(phoneNumbers.noun);
  if (claim.is_proven) throw conflict(`${claim.number_display} is already proven.`);
  if (claim.type !== 'external')
    throw conflict(
      `A code proves only an external number. ${claim.number_display} needs your carrier or the operator.`,
    );
  return claim;
}

async function callFromSwitch(transact: Transact, { id, number, customer_id }: Claim): Promise<void> {
  const code = String(randomInt(1e6)).padStart(6, '0');
  const commandId = await transact(async (tx) => {
    const spoken = { code_digest: digest(id + code), expires_at: secondsFromNow(codeMinutes * 60) };
    await tx
      .insertInto('proof_codes')
      .values({ number_id: id, ...spoken })
      .onConflict((earlier) => earlier.column('number_id').doUpdateSet(spoken))
      .execute();
    const from = await provenNumberOf(tx, customer_id);
    return queueSwitchCommand(tx, { type: 'speak_code', from, to: `+${number}`, code });
  });
  const outcome = await awaitSwitchCommand(transact, commandId);
  if (outcome === 'not_taken')
    throw new Problem(
      503,
      'The switch is not connected, so the call was not placed. Try again when it is back.',
    );
  if (outcome === 'unconfirmed')
    throw new Problem(504, 'The switch could not place the call. Ask the operator to check its trunk.');
}

/** One that the customer will know, since many people leave a withheld number unanswered. */
async function provenNumberOf(tx: Tx, customerId: string | null): Promise<string | null> {
  const found = await tx
    .selectFrom('phone_numbers')
    .select('number')
    .where('customer_id', '=', customerId)
    .where('type', '<>', 'external')
    .where(isProven)
    .orderBy('number')
    .limit(1)
    .executeTakeFirst();
  return found ? `+${found.number}` : null;
}

async function useCode(tx: Tx, id: string, code: string): Promise<boolean> {
  const used = await tx
    .deleteFrom('proof_codes')
    .where('number_id', '=', id)
    .where('code_digest', '=', digest(id + code))
    .where(sql<boolean>`expires_at > now()`)
    .returning('number_id')
    .executeTakeFirst();
  return used !== undefined;
}
