import { MutationObserver, QueryObserver } from '@tanstack/react-query';
import { waitFor } from '@testing-library/react';
import { mutation, query } from '../operations';
import { configureTransport, createQueryClient } from '.';

const listDevices = query('/v2/devices', { reads: ['devices', 'customers'] });
const listPlans = query('/v2/plans', { reads: ['plans'] });
const listAudit = query('/v2/audit_log', { reads: ['audit_log'] });
const createCustomer = mutation('post', '/v2/customers', { writes: ['customers'] });
const checkMacs = mutation('post', '/v2/devices/check/format', { writes: [] });

function setUp(answer = async (_method: string) => Response.json({})) {
  const reads: string[] = [];
  configureTransport({
    fetch: (url, { method }) => {
      if (method === 'GET') reads.push(url);
      return answer(method);
    },
  });
  const client = createQueryClient();
  const settled = async () => {
    await new Promise((resolve) => setTimeout(resolve));
    await waitFor(() => expect(client.isFetching()).toBe(0));
  };
  return {
    client,
    settled,
    /** The reads made since it was last asked. */
    newReads: () => settled().then(() => reads.splice(0)),
    show: (options) => new QueryObserver(client, { ...options, retryDelay: 0 }).subscribe(() => {}),
    run: (change) => new MutationObserver(client, change).mutate({ body: {} }),
  };
}

test('a key is the path template and the parameters', () => {
  expect(listDevices({ page: 2 }).queryKey).toEqual(['/v2/devices', { page: 2 }]);
  expect(listDevices().queryKey).toEqual(['/v2/devices', {}]);
});

test.each([
  [
    'a change refreshes what reads its resource, and the audit log',
    createCustomer,
    ['/v2/devices', '/v2/audit_log'],
  ],
  ['a call that writes nothing refreshes nothing', checkMacs, []],
])('%s', async (_, change, refreshed) => {
  const { show, run, newReads } = setUp();
  for (const list of [listDevices, listPlans, listAudit]) show(list());
  await newReads();
  await run(change);
  expect(await newReads()).toEqual(refreshed);
});

test('what is off screen is refreshed only when it is next shown', async () => {
  const { show, run, newReads } = setUp();
  const hide = show(listDevices());
  await newReads();
  hide();
  await run(createCustomer);
  expect(await newReads()).toEqual([]);
  show(listDevices());
  expect(await newReads()).toEqual(['/v2/devices']);
});

test('a refused change refreshes too', async () => {
  const { show, run, newReads } = setUp(async (method) =>
    Response.json({}, { status: method === 'GET' ? 200 : 409 }),
  );
  show(listDevices());
  await newReads();
  await expect(run(createCustomer)).rejects.toMatchObject({ status: 409 });
  expect(await newReads()).toEqual(['/v2/devices']);
});

test('a first load that a change overtakes does not leave its old answer on screen', async () => {
  let answerLate;
  const answer = jest.fn(async () => Response.json({ total: 1 }));
  answer.mockReturnValueOnce(new Promise((resolve) => (answerLate = resolve)));
  const { client, show, run, settled } = setUp(answer);
  show(listDevices());
  await run(createCustomer);
  answerLate(Response.json({ total: 0 }));
  await settled();
  expect(client.getQueryData(listDevices().queryKey)).toEqual({ total: 1 });
});

test.each([
  [503, 2],
  [404, 1],
])('a read that is answered %i is tried %i time(s)', async (status, tries) => {
  const { show, newReads } = setUp(async () => Response.json({}, { status }));
  show(listPlans());
  expect(await newReads()).toHaveLength(tries);
});
