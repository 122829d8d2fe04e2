import { lineLimits } from '@patchbay/shared-api/rules';
import { Type } from 'typebox';
import type { Tx } from '../../core/database/Database';
import { conflict } from '../../core/http/Problem';
import { route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { object } from '../../core/schema';
import { storedNumber } from '../destinations';
import { phoneLines } from '../resource';
import { findListings, planWithLookUps } from './lookUp';
import { CallPlan } from './schemas';

export const callPlanRoute = route({
  method: 'GET',
  path: '/v2/phone_lines/{line_id}/call_plan',
  summary:
    "Read what would happen to a call to a line now. A target's `line` is a phone number here, not a username",
  access: 'member',
  query: object({
    from: Type.Optional(
      Type.String({ maxLength: lineLimits.destination, description: 'Leave it out for an anonymous caller' }),
    ),
  }),
  response: CallPlan,
  handle: ({ params, query, transact }) => transact((tx) => previewCall(tx, params.line_id, query.from)),
});

/** It runs as the person asking, to whom a line that they may not see is just an outside number. */
async function previewCall(tx: Tx, lineId: string, spelling: string | undefined): Promise<CallPlan> {
  const { number } = await get(tx, phoneLines, lineId);
  if (!number) throw conflict('This line has no primary number, so nobody can call it.');
  const from = spelling ? storedNumber(spelling, 'from') : '';

  const shownAs = new Map<string, string>();
  const plan = await planWithLookUps({ origin: 'carrier', from, to: `+${number}` }, async (numbers) => {
    const listings = await findListings(tx, numbers);
    for (const [listed, { line }] of listings) {
      if (!line) continue;
      const shown = line.number ?? listed;
      shownAs.set(line.id, shown);
      // A SIP username is half of a credential.
      line.accounts = line.accounts.length > 0 ? [shown] : [];
    }
    return listings;
  });
  return { ...plan, lines: [...shownAs].map(([id, shown]) => ({ id, number: shown })) };
}
