import { refusal } from './answers';
import type { Call, Mocks } from './Mocks';

/** What an operation has in place of each `{name}` of a mock's key, or undefined if it is not that key's. */
export function paramsIn(operation: string, key: string): Record<string, string> | undefined {
  const [given, wanted] = [operation.split('/'), key.split('/')];
  const params: Record<string, string> = {};
  const fits = (segment: string, index: number): boolean => {
    if (!segment.startsWith('{')) return segment === given[index];
    params[segment.slice(1, -1)] = decodeURIComponent(given[index] ?? '');
    return true;
  };
  return given.length === wanted.length && wanted.every(fits) ? params : undefined;
}

/** As in the API, `/v2/customers/stats` goes before `/v2/customers/{customer_id}`. */
export async function respond(mocks: Mocks, call: Call): Promise<Response> {
  const [match] = Object.entries<unknown>(mocks)
    .flatMap(([key, mock]) => {
      const params = paramsIn(call.operation, key);
      return params ? { mock, params } : [];
    })
    .sort((a, b) => Object.keys(a.params).length - Object.keys(b.params).length);
  if (!match) return refusal(404, `No mock answers ${call.operation}.`);

  const { mock, params } = match;
  const result: unknown = typeof mock === 'function' ? await mock({ ...call, params }) : mock;
  if (result instanceof Response) return result;
  return result === null ? new Response(null, { status: 204 }) : Response.json(result);
}
