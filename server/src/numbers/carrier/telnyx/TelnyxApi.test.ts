import { inspect } from 'node:util';
import { jest } from '@jest/globals';
import { shapes } from './shapes';
import { TelnyxApi } from './TelnyxApi';
import { refusal, tooManyRequests } from './testing/Account';
import { startStandIn } from './testing/standIn';

const standIn = await startStandIn();
afterAll(standIn.stop);

function connect(timeoutMs?: number) {
  const account = standIn.addAccount();
  const api = new TelnyxApi(standIn.url, account.key, timeoutMs);
  return {
    account,
    api,
    read: () => api.all('/connections', shapes.connections),
    write: () => api.post('/addresses', shapes.address, {}),
  };
}

test('a list is read to its last page, though the pages are smaller than was asked', async () => {
  const { account, read } = connect();
  account.largestPage = 2;
  expect(await read()).toEqual(account.connections);
  expect(account.requests.map(({ query }) => query.get('page[number]'))).toEqual(['1', '2']);
});

test('a list that does not count its pages is read until one is empty', async () => {
  const { account, read } = connect();
  const pages = [[{ id: '1' }], [{ id: '2' }], []];
  account.interfere('GET /connections', ...pages.map((data) => () => ({ body: { data } })));
  expect(await read()).toEqual([{ id: '1' }, { id: '2' }]);
});

test('after a 429 it waits for the reset, and sends even a change again', async () => {
  const { account, write } = connect();
  account.interfere('POST /addresses', () => tooManyRequests(1));
  const started = Date.now();
  await write();
  expect(Date.now() - started).toBeGreaterThan(950);
  expect([account.requests.length, account.addresses.length]).toEqual([2, 1]);
});

test('a long rate limit is reported, and nothing more is sent to that resource meanwhile', async () => {
  const { account, read, write } = connect();
  account.interfere('GET /connections', () => tooManyRequests(60));
  await expect(read()).rejects.toMatchObject({ status: 429, headers: { 'retry-after': '60' } });
  await expect(read()).rejects.toThrow(/rate limit has been reached. Try again in \d+ seconds/);
  expect(account.requests).toHaveLength(1);
  await expect(write()).resolves.toBeDefined();
});

test('an allowance that is used up is waited for without a 429', async () => {
  const { account, read } = connect();
  account.interfere('GET /connections', (carryOut) => ({
    ...carryOut(),
    headers: tooManyRequests(60).headers,
  }));
  await read();
  await expect(read()).rejects.toMatchObject({ status: 429 });
  expect(account.requests).toHaveLength(1);
});

test('a call that gets no answer times out', async () => {
  const { account, read } = connect(500);
  account.interfere('GET /connections', () => 'hang');
  await expect(read()).rejects.toMatchObject({
    status: 504,
    message: 'The carrier did not answer within 0.5 seconds.',
  });
});

test('after two time-outs in a row, calls fail at once for half a minute', async () => {
  const { account, read, write } = connect(2000);
  account.interfere(
    'GET /connections',
    () => 'hang',
    () => 'hang',
  );
  await Promise.allSettled([read(), read()]);
  await expect(write()).rejects.toThrow('has stopped answering');
  expect(account.addresses).toEqual([]);

  const clock = jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 30_000);
  await write().finally(() => clock.mockRestore());
  expect(account.addresses).toHaveLength(1);
});

test.each([
  ['a 503', () => refusal(503, '10007', 'Unexpected error'), 'answered 503'],
  ['a lost connection', () => 'drop' as const, 'cannot be reached'],
])('after %s a read is tried again, and a change is not', async (_, fault, message) => {
  const { account, read, write } = connect();
  account.interfere('GET /connections', fault, fault);
  expect(await read()).toHaveLength(3);

  account.interfere('POST /addresses', fault);
  await expect(write()).rejects.toThrow(message);
  expect(account.requestsTo('POST /addresses')).toHaveLength(1);
});

test.each([
  ['a page of HTML', { body: '<html>' }],
  ['another shape', { body: { data: [{ id: 7 }] } }],
  ['a redirect', { status: 302, headers: { location: '/v2/phone_numbers' }, body: { data: [] } }],
])('%s is not taken for an answer', async (_, reply) => {
  const { account, read } = connect();
  account.interfere('GET /connections', () => reply);
  await expect(read()).rejects.toThrow('cannot be read');
  expect(account.requests).toHaveLength(1);
});

test('an error that quotes the key is passed on without it', async () => {
  const { account, api, read } = connect();
  account.interfere('GET /connections', () => refusal(403, '10010', `${account.key} may not do this`));
  const error = await read().catch((thrown) => thrown);
  expect(error.message).toBe('The carrier refused the request. [hidden] may not do this.');
  expect(inspect([error, api], { showHidden: true, depth: null })).not.toContain(account.key);
});
