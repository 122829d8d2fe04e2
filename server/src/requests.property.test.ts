// Generates requests for every operation of the OpenAPI document. The client checks each answer against it.
import fc from 'fast-check';
import { obeyCommands, switchToken } from './switch/testing/phones';
import { attempts } from './testing/access/attempts';
import { operatorAttempts, operatorToken, releaseSample } from './testing/access/attempts/remotes';
import { switchAttempts } from './testing/access/attempts/switch';
import { furnish, needsOf } from './testing/access/holdings';
import { startWholeApi } from './testing/access/wholeApi';
import type { Method } from './testing/client';
import { requestsFor } from './testing/generated/requests';
import { seeded } from './testing/generated/settings';

const { server, paths, operations } = await startWholeApi();
await releaseSample(server);

let stopObeying;
beforeEach(() => void (stopObeying = obeyCommands(server)));
afterEach(() => stopObeying());

const freshHoldings = async (needs?: string) => furnish(await server.addPartner(), needs);
const forReading = await freshHoldings();
const succeeded = new Set<string>();

test.each(operations)(
  '%s fails on no request, and answers as its schema says',
  async (name) => {
    const [method, path] = name.split(' ') as [Method, string];
    const operation = paths[path][method.toLowerCase()];
    const attempt = attempts[name] ?? switchAttempts[name];
    const needs = needsOf(name, attempt) + JSON.stringify(operation.requestBody);
    const holdings = method === 'GET' ? forReading : await freshHoldings(needs);
    const { staff } = holdings.partner;
    const callers = {
      public: [server.client()],
      member: [staff, holdings.endUser],
      office: [staff, holdings.endUser],
      staff: [staff],
      switch: [server.client(switchToken)],
      operator: [server.client(operatorToken)],
    }[operation['x-access']];

    const example = {
      ids: { ...holdings.ids, ...(name in operatorAttempts && { remote: 'mf-sample' }) },
      query:
        (await attempt?.signedQuery?.(holdings, server)) ??
        attempt?.query?.replace(/\{(\w+)\}/g, (_, id) => holdings.ids[id]),
      body:
        (await attempt?.callerBody?.(staff, server)) ??
        (await attempt?.body?.(holdings, server)) ??
        operatorAttempts[name],
    };
    const takesKey = operation.parameters.some((parameter) => parameter.in === 'header');
    const takesInput = operation.requestBody || operation.parameters.length > 0;

    await fc.assert(
      fc.asyncProperty(
        requestsFor(path, operation, example),
        fc.nat(callers.length - 1),
        fc.option(fc.uuid()),
        async ({ url, body }, caller, key) => {
          const headers = takesKey && key ? { 'idempotency-key': key } : {};
          const { status } = await callers[caller].send(method, url, body, headers);
          expect(status).not.toBe(500);
          if (status < 400) succeeded.add(name);
        },
      ),
      { ...seeded(20, operations.indexOf(name)), ...(!takesInput && { numRuns: 1 }) },
    );
  },
  600_000,
);

// Requests that are all refused would say little about the code behind them.
test('nearly every operation carried out at least one of them', () => {
  expect(succeeded.size / operations.length).toBeGreaterThan(0.95);
});
