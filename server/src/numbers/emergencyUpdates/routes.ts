import type { Database, Transact } from '../../core/database/Database';
import { Problem } from '../../core/http/Problem';
import { route, type Actor, type Route } from '../../core/http/route';
import { get } from '../../core/list/read';
import { itemOf } from '../../core/list/resource';
import { checkAddress } from '../../customers/addresses/checkAddress';
import { PostalAddress } from '../../customers/addresses/schemas';
import { customers } from '../../customers/resource';
import { trimmed } from '../../customers/trimmed';
import { countAttempt } from '../../identity/throttle';
import type { Carrier, Objection } from '../carrier/Carrier';
import type { Carriers } from '../carrier/Carriers';
import { phoneNumbers } from '../resource';
import { changeOwnAddress } from './changeOwnAddress';
import { changeableNumbers, checkMayChange } from './rights';
import { AddressVerdict, EmergencyUpdates } from './schemas';

/** For one number in a quarter of an hour. Each spends the reseller's allowance at the carrier. */
const mostChecks = 20;

export function emergencyUpdateRoutes(database: Database, carriers: Carriers): Route[] {
  // An end user cannot read the reseller's account.
  const carrierOf = ({ partnerId }: Actor): Promise<Carrier> => carriers.of(database.as({ partnerId }));

  async function objectionTo(
    place: PostalAddress,
    numberId: string,
    actor: Actor,
    aside: Transact,
  ): Promise<Objection | undefined> {
    await aside((tx) => checkMayChange(tx, numberId));
    checkAddress(place, { isDefault: false, servesE911: true });
    const carrier = await carrierOf(actor);
    if (!carrier.objectionTo)
      throw new Problem(
        503,
        'Your provider has not connected a carrier, so only they can change this address.',
      );
    await countAttempt(aside, [{ key: `address checks for ${numberId}`, attempts: mostChecks }]);
    return carrier.objectionTo(place).catch((error: unknown) => {
      // The cause is between the reseller and its carrier.
      if (!(error instanceof Problem) || !actor.customerId) throw error;
      throw new Problem(
        502,
        'The address could not be checked, so nothing has changed. Try again, or tell your provider.',
      );
    });
  }

  return [
    route({
      method: 'GET',
      path: '/v2/customers/{customer_id}/emergency_updates',
      summary: 'List the numbers whose emergency address a customer may change',
      access: 'member',
      permission: 'service.view',
      response: EmergencyUpdates,
      async handle({ params: { customer_id }, actor, transact }): Promise<EmergencyUpdates> {
        const numbers = await transact(async (tx) =>
          changeableNumbers(tx, (await get(tx, customers, customer_id)).id),
        );
        const carrier = await carrierOf(actor);
        if (!carrier.objectionTo) return { carrier: 'none', numbers };
        return { carrier: carrier.simulated ? 'simulated' : 'connected', numbers };
      },
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{number_id}/emergency_address/check',
      summary: 'Ask the carrier whether it would take this emergency address. It changes nothing',
      access: 'member',
      permission: 'numbers.edit',
      body: PostalAddress,
      response: AddressVerdict,
      handle: async ({ params, body, actor, aside }) =>
        (await objectionTo(trimmed(body), params.number_id, actor, aside)) ?? {
          reason: null,
          suggestion: null,
        },
    }),
    route({
      method: 'POST',
      path: '/v2/phone_numbers/{number_id}/emergency_address',
      summary:
        "Change a number's emergency address as its customer may, if the carrier accepts it. Staff are mailed",
      access: 'member',
      permission: 'numbers.edit',
      body: PostalAddress,
      status: 202,
      response: itemOf(phoneNumbers),
      async handle({ params: { number_id }, body, actor, transact, aside }) {
        const place = trimmed(body);
        const objection = await objectionTo(place, number_id, actor, aside);
        if (objection) throw new Problem(422, objection.reason);
        return transact(async (tx) => {
          await changeOwnAddress(tx, number_id, place);
          return get(tx, phoneNumbers, number_id);
        });
      },
    }),
  ];
}
