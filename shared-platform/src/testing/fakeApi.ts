import { configureTransport } from '@patchbay/shared-api/transport';

export interface Call {
  operation: string;
  query: URLSearchParams;
  body: unknown;
}

/** By operation, such as `GET /v2/customers/stats`: the answer, or a function of the call that gives it. */
export type Answers = Record<string, object | null | ((call: Call) => unknown)>;

/** Answers the transport's calls, and returns the list in which they are recorded. */
export function fakeApi(answers: Answers): Call[] {
  const calls: Call[] = [];
  configureTransport({
    fetch: async (address, { method, body }) => {
      const url = new URL(address, 'http://portal.example');
      const call = {
        operation: `${method} ${url.pathname}`,
        query: url.searchParams,
        body: typeof body === 'string' ? JSON.parse(body) : body,
      };
      calls.push(call);
      if (!(call.operation in answers)) return refusal(404, `The test has no answer to ${call.operation}.`);

      const answer = answers[call.operation];
      const result = typeof answer === 'function' ? await answer(call) : answer;
      if (result instanceof Response) return result;
      return result === null ? new Response(null, { status: 204 }) : Response.json(result);
    },
  });
  return calls;
}

export function pageOf<Row>(data: Row[], total = data.length) {
  return { data, total, page: 1, limit: 20 };
}

/** The answer to a change that was based on an old value. */
export function clash(current: object) {
  return Response.json({ status: 409, detail: 'Someone else changed this.', current }, { status: 409 });
}

export function refusal(status: number, detail: string, errors?: Record<string, string>) {
  return Response.json({ status, detail, errors }, { status });
}
