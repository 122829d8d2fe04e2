import { configureTransport } from '@patchbay/shared-api/transport';
import type { Call, Mocks } from './Mocks';
import { respond } from './respond';

/** Answers the transport's calls, and returns the list in which they are recorded. */
export function fakeApi(mocks: Mocks): Call[] {
  const calls: Call[] = [];
  configureTransport({
    fetch: (address, { method, body }) => {
      const url = new URL(address, 'http://portal.example');
      const call = {
        operation: `${method} ${url.pathname}`,
        query: url.searchParams,
        body: typeof body === 'string' ? JSON.parse(body) : body,
      };
      calls.push(call);
      return respond(mocks, call);
    },
  });
  return calls;
}
