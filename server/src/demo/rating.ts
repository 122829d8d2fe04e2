import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { createDeck } from '../billing/rating/decks/decks';
import { beginRates, showRates, stageRates, type NewRate } from '../billing/rating/decks/writeRates';
import { changeRatingSettings } from '../billing/rating/settings';
import { dayMs } from '../catalogue/dates';
import type { Tx } from '../core/database/Database';

const destinations: [prefix: string, description: string, price: string, cost: string][] = [
  ['1', 'United States and Canada', '0.019', '0.0045'],
  ['1808', 'Hawaii', '0.029', '0.009'],
  ['1876', 'Jamaica', '0.32', '0.21'],
  ['1907', 'Alaska', '0.079', '0.042'],
  ...['800', '833', '844', '855', '866', '877', '888'].map((code): [string, string, string, string] => [
    `1${code}`,
    'Toll-free',
    '0.025',
    '0.012',
  ]),
  ['33', 'France', '0.04', '0.011'],
  ['336', 'France, mobile', '0.14', '0.052'],
  ['34', 'Spain', '0.04', '0.01'],
  ['39', 'Italy', '0.04', '0.012'],
  ['44', 'United Kingdom', '0.03', '0.008'],
  ['447', 'United Kingdom, mobile', '0.12', '0.031'],
  ['49', 'Germany', '0.04', '0.012'],
  ['52', 'Mexico', '0.035', '0.014'],
  ['55', 'Brazil', '0.06', '0.02'],
  ['61', 'Australia', '0.05', '0.016'],
  ['81', 'Japan', '0.08', '0.038'],
  ['91', 'India', '0.05', '0.022'],
];

/** The minutes in the US and Canada that each plan includes. */
const includedMinutes = {
  'Home Basic': 500,
  'Home Unlimited': 50_000,
  'Home Canada': 50_000,
  'Business Seat': 20,
  'Business Seat, Yearly': 20,
};

function ratesOf(column: 'price' | 'cost', first_increment: number, next_increment: number): NewRate[] {
  return destinations.map(([prefix, description, price, cost]) => ({
    prefix,
    description,
    rate: { price, cost }[column],
    first_increment,
    next_increment,
    connect_fee: '0',
  }));
}

/** Australia's rate begins with the third call there that is billed, so that two have none. */
async function withLateAustralia(tx: Tx, rates: NewRate[]): Promise<NewRate[]> {
  const third = await tx
    .selectFrom('calls')
    .select('start_time')
    .where(
      sql<boolean>`direction = 'outbound' and to_number like '61%' and duration > 0
      and start_time >= coalesce((select starts_at from billing_settings), now() - interval '89 days')`,
    )
    .orderBy('start_time')
    .offset(2)
    .limit(1)
    .executeTakeFirst();
  const effective_from = third?.start_time.toISOString();
  return rates.map((rate) => (rate.prefix === '61' ? { ...rate, effective_from } : rate));
}

async function addDeck(tx: Tx, name: string, currency: 'USD' | 'CAD', rates: NewRate[]): Promise<string> {
  const { id } = await createDeck(tx, { name, currency });
  const rateImport = { id: randomUUID(), rate_deck_id: id, created_at: new Date(Date.now() - 200 * dayMs) };
  await beginRates(tx, rateImport);
  await stageRates(tx, rateImport, rates);
  await showRates(tx, rateImport, rates.length);
  return id;
}

/** Gives the transaction's reseller its decks, and its plans their minutes. `rateAll` then prices its calls. */
export async function seedRating(tx: Tx): Promise<void> {
  const retail = await addDeck(tx, 'Retail', 'USD', await withLateAustralia(tx, ratesOf('price', 60, 60)));
  const cost = await addDeck(tx, 'Carrier cost', 'USD', ratesOf('cost', 6, 6));
  await changeRatingSettings(tx, { default_deck_id: retail, cost_deck_id: cost });
  await tx.updateTable('plans').set({ rate_deck_id: retail }).where('currency', '=', 'USD').execute();
  if (await tx.selectFrom('plans').select('id').where('currency', '=', 'CAD').executeTakeFirst()) {
    const rate_deck_id = await addDeck(tx, 'Retail, Canada', 'CAD', ratesOf('price', 60, 60));
    await tx.updateTable('plans').set({ rate_deck_id }).where('currency', '=', 'CAD').execute();
  }
  for (const [name, included_minutes] of Object.entries(includedMinutes))
    await tx
      .updateTable('plans')
      .set({ included_minutes, included_prefixes: ['1'] })
      .where('name', '=', name)
      .execute();
}
