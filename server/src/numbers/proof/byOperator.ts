import { parseNumber } from '@patchbay/shared-routing';
import { sql } from 'kysely';
import { Type, type Static } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict, invalid } from '../../core/http/Problem';
import { id, object, oneOf } from '../../core/schema';
import { awaitsProof, prove } from './proof';

export const UnprovenNumber = object({
  partner_id: id(),
  partner_name: Type.String(),
  number: Type.String({ description: 'E.164 digits without the plus' }),
  is_external: Type.Boolean(),
  proof: oneOf(['none', 'predates_proof']),
});
type UnprovenNumber = Static<typeof UnprovenNumber>;

/** Of every reseller, unless one is named. The transaction acts for an operator. */
export async function listUnproven(tx: Tx, partnerId: string | null): Promise<UnprovenNumber[]> {
  const { rows } = await sql<UnprovenNumber>`
    select * from unproven_numbers() where partner_id = coalesce(${partnerId}::uuid, partner_id)
     order by partner_name, partner_id, number`.execute(tx);
  return rows;
}

/** Proves all of these numbers for the transaction's reseller, or none. Returns how many entries that changed. */
export async function vouchFor(tx: Tx, spellings: string[] | 'all'): Promise<number> {
  const numbers = (spellings === 'all' ? [] : spellings).map((spelling) => {
    const forms = parseNumber(spelling);
    if (!forms) throw invalid({ numbers: `"${spelling}" is not a phone number with its area code.` });
    return forms.number;
  });
  const claims = await tx
    .selectFrom('phone_numbers')
    .select(['id', 'number'])
    .where(sql<boolean>`(${spellings === 'all'} or number = any (${numbers}))`)
    .where(awaitsProof)
    .execute();
  const claimed = new Set(claims.map(({ number }) => number));
  const unknown = numbers.find((number) => !claimed.has(number));
  if (unknown) throw conflict(`+${unknown} is not among this reseller's unproven numbers.`, 'numbers');

  const ids = claims.map((claim) => claim.id);
  const proven = new Set(await prove(tx, ids, 'operator'));
  const taken = claims.find((claim) => !proven.has(claim.id));
  if (taken) throw conflict(`Another reseller has proven +${taken.number}, or is buying it.`, 'numbers');
  return proven.size;
}
