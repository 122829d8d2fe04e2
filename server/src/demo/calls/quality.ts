import { sql } from 'kysely';
import { writeQuality } from '../../calls/quality/intake';
import { scoreOf } from '../../calls/quality/score';
import type { Tx } from '../../core/database/Database';
import { accounts } from '../accounts';
import { Dice } from '../Dice';

/** Readings for the calls of the customer who can sign in. About one in eight was poor. */
export async function seedQuality(tx: Tx): Promise<void> {
  const calls = await tx
    .selectFrom('calls')
    .select(['customer_id', 'phone_line_id', 'switch_call_id', 'side', 'start_time'])
    .where(
      'customer_id',
      '=',
      sql<string>`(select customer_id from users where email = ${accounts.endUser.email})`,
    )
    .where((eb) => eb.and({ type: 'voice', result: 'connected' }))
    .where('duration', '>=', 5)
    .orderBy('start_time')
    .$narrowType<{ customer_id: string }>()
    .execute();
  const dice = new Dice('quality');
  const ends = calls.map(({ side, start_time, ...call }) => {
    const isPoor = dice.chance(12);
    const reading = {
      lost_in_percent: isPoor ? dice.between(9, 20) : dice.between(0, 8) / 10,
      lost_out_percent: dice.between(0, 5) / 10,
      jitter_ms: isPoor ? dice.between(30, 70) : dice.between(1, 9),
      round_trip_ms: dice.between(20, 70),
    };
    return {
      ...call,
      ...reading,
      switch_leg_id: side,
      measured_at: start_time.toISOString(),
      score: scoreOf(reading),
    };
  });
  await writeQuality(tx, ends);
}
