import type { CallerIdVerifier } from '../Carrier';
import { Refusal } from './failures';
import { shapes } from './shapes';
import type { TelnyxApi } from './TelnyxApi';

/** Anyone can ask to port any number, which puts it in their account with one of these statuses. */
const notPorted = ['port-pending', 'port-failed'];

export async function confirmOwned(api: TelnyxApi, numbers: string[]): Promise<string[]> {
  const { data } = await api.post('/phone_numbers/actions/verify_ownership', shapes.ownership, {
    phone_numbers: numbers.map((number) => `+${number}`),
  });
  const owned = new Map(data.found?.map(({ id, number_val_e164 }) => [id, number_val_e164]));
  for (const status of owned.size > 0 ? notPorted : []) {
    for (const { id } of await api.all('/phone_numbers', shapes.numbers, { 'filter[status]': status }))
      owned.delete(id);
  }
  const confirmed = new Set(owned.values());
  return numbers.filter((number) => confirmed.has(`+${number}`));
}

/** Telnyx's "verified numbers": those of other carriers that the account may show as a caller id. */
export function verifiedNumbers(api: TelnyxApi): CallerIdVerifier {
  const pathOf = (number: string): string => `/verified_numbers/${encodeURIComponent(`+${number}`)}`;
  return {
    isVerified: (number) => api.get(pathOf(number), shapes.verifiedNumber).then(hasBeenVerified, asNo),
    async callWithCode(number) {
      const request = { phone_number: `+${number}`, verification_method: 'call' };
      await api.post('/verified_numbers', shapes.anything, request);
    },
    acceptsCode: (number, verification_code) =>
      api
        .post(`${pathOf(number)}/actions/verify`, shapes.verifiedNumber, { verification_code })
        .then(hasBeenVerified, asNo),
  };
}

function hasBeenVerified({ data }: { data: { verified_at?: string | null } }): boolean {
  return Boolean(data.verified_at);
}

function asNo(error: unknown): false {
  if (error instanceof Refusal && [400, 404, 422].includes(error.answered)) return false;
  throw error;
}
