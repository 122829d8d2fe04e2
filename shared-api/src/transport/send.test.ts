import { ApiError, configureTransport, send } from '.';
import { timeLimitMs } from './timeLimit';

const fetch = jest.fn();
const onUnauthorized = jest.fn();
let token: string | undefined;

const get = (path = '/v2/things', params?: object) => send({ method: 'get', path, params });
const answerWith = (body: string | null, status = 200) =>
  fetch.mockResolvedValue(new Response(body, { status }));

beforeEach(() => {
  jest.resetAllMocks();
  token = 'first';
  answerWith('{"id":"1"}');
  configureTransport({ baseUrl: async () => '', token: () => token, onUnauthorized, fetch });
});

describe('the request', () => {
  test.each([
    ['/things', {}, '/things'],
    ['/things/{id}/parts/{part_id}', { part_id: 2, id: 1, page: 3 }, '/things/1/parts/2?page=3'],
    ['/things/{id}', { id: 'a/b?c#$&' }, '/things/a%2Fb%3Fc%23%24%26'],
    ['/things', { q: undefined, page: 0, byod: false }, '/things?page=0&byod=false'],
    ['/things', { q: '+1 a&b' }, '/things?q=%2B1+a%26b'],
    ['/things', { size: ['gt:1', 'lt:9'] }, '/things?size=gt%3A1&size=lt%3A9'],
    ['/things', { embed: ['ports', 'model'] }, '/things?embed=ports%2Cmodel'],
    ['/things', { embed: [] }, '/things'],
  ])('%s with %j goes to %s', async (path, params, url) => {
    await get(path, params);
    expect(fetch.mock.calls[0][0]).toBe(url);
  });

  test.each([undefined, '', '.', '..'])(
    'is not sent with the id %j, which would reach another route',
    async (id) => {
      await expect(get('/things/{id}/parts', { id })).rejects.toMatchObject({
        status: 404,
        message: expect.stringContaining('id'),
      });
      expect(fetch).not.toHaveBeenCalled();
    },
  );

  test('carries the token and a JSON body to the configured host', async () => {
    configureTransport({ baseUrl: async () => 'https://api.example' });
    await send({ method: 'put', path: '/things', body: { note: null } });
    expect(fetch).toHaveBeenCalledWith('https://api.example/things', {
      method: 'PUT',
      headers: { 'accept-language': 'en', authorization: 'Bearer first', 'content-type': 'application/json' },
      body: '{"note":null}',
      signal: expect.anything(),
    });
  });

  test('has only its language without a token or a body', async () => {
    token = undefined;
    await get();
    expect(fetch.mock.calls[0][1]).toEqual({
      method: 'GET',
      headers: { 'accept-language': 'en' },
      signal: expect.anything(),
    });
  });
});

describe('the answer', () => {
  test('is its JSON, or null when it has none', async () => {
    expect(await get()).toEqual({ id: '1' });
    answerWith(null, 204);
    expect(await get()).toBeNull();
  });

  test("a problem document becomes an ApiError with each field's message", async () => {
    answerWith(JSON.stringify({ detail: 'Invalid.', errors: { email: 'Taken.' } }), 422);
    const error = await get().catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ApiError);
    expect(error).toMatchObject({ status: 422, message: 'Invalid.', fields: { email: 'Taken.' } });
  });

  test.each(['<h1>Bad Gateway</h1>', '', 'null', '{"detail":[{}]}'])(
    'a 502 of %j is named by its status',
    async (body) => {
      answerWith(body, 502);
      await expect(get()).rejects.toMatchObject({
        status: 502,
        message: 'The server answered 502. Try again.',
      });
    },
  );

  test('a success that is not JSON says so', async () => {
    answerWith('<h1>Sign in to the hotel network</h1>');
    await expect(get()).rejects.toMatchObject({
      name: 'ApiError',
      message: expect.stringContaining('could not be read'),
    });
  });

  test('no answer is status 0', async () => {
    fetch.mockRejectedValue(new TypeError('Failed to fetch'));
    await expect(get()).rejects.toMatchObject({
      status: 0,
      message: expect.stringContaining('cannot be reached'),
    });
  });

  test('a file that has changed on disk is asked for again', async () => {
    const body = new File(['a'], 'seats.csv');
    body.slice = () => ({ arrayBuffer: () => Promise.reject(new DOMException('', 'NotReadableError')) });
    fetch.mockRejectedValue(new TypeError('Failed to fetch'));
    await expect(send({ method: 'post', path: '/', body })).rejects.toMatchObject({
      fields: { file: expect.stringContaining('Choose it again') },
    });
  });

  test('a cancelled call is not blamed on the server', async () => {
    const controller = new AbortController();
    controller.abort();
    fetch.mockImplementation(async (_, { signal }) => signal.throwIfAborted());
    await expect(send({ method: 'get', path: '/', signal: controller.signal })).rejects.toBe(
      controller.signal.reason,
    );
  });
});

describe("a create's idempotency key", () => {
  async function keyOf(body: object) {
    await send({ method: 'post', path: '/v2/things', body }).catch(() => undefined);
    return fetch.mock.lastCall[1].headers['idempotency-key'];
  }

  test.each([
    ['is kept after no answer', () => fetch.mockRejectedValue(new TypeError('Failed to fetch')), 1],
    ['is kept after a 503', () => answerWith('{}', 503), 1],
    ['is kept after a 429', () => answerWith('{}', 429), 1],
    ['is kept after half an answer', () => answerWith('{"id":'), 1],
    ['is new after a success', () => answerWith(null, 204), 2],
    ['is new after a refusal', () => answerWith('{}', 422), 2],
  ])('%s', async (name, arrange, distinct) => {
    arrange();
    expect(new Set([await keyOf({ name }), await keyOf({ name })]).size).toBe(distinct);
  });

  test('is new when the form has been changed', async () => {
    answerWith('{}', 503);
    expect(await keyOf({ name: 'Ada' })).not.toBe(await keyOf({ name: 'Grace' }));
  });
});

describe('a write whose answer is lost', () => {
  const lose = () => fetch.mockRejectedValueOnce(new TypeError('Failed to fetch'));
  const answerOnce = (body: object, status: number) =>
    fetch.mockResolvedValueOnce(Response.json(body, { status }));
  const keys = () => new Set(fetch.mock.calls.map(([, { headers }]) => headers['idempotency-key']));

  test.each([
    ['post', { number: '1' }],
    ['put', { name: 'Bea', if_unchanged: { name: 'Ada' } }],
  ])('is sent again with its key, and the %s gives the true result', async (method, body) => {
    lose();
    expect(await send({ method, path: '/v2/lost', body })).toEqual({ id: '1' });
    expect([...keys()]).toEqual([expect.any(String)]);
  });

  test('is asked about until the server has finished it', async () => {
    lose();
    answerOnce({ detail: 'Still in hand.', unfinished: true }, 409);
    expect(await send({ method: 'post', path: '/v2/slow', body: {} })).toEqual({ id: '1' });
    expect([fetch.mock.calls.length, keys().size]).toEqual([3, 1]);
  });

  test('is a success if it was a delete, and the thing is gone', async () => {
    lose();
    answerOnce({ detail: 'No such thing.' }, 404);
    expect(await send({ method: 'delete', path: '/v2/gone' })).toBeNull();
  });

  test('keeps its key when the same file is sent again, and not for another', async () => {
    const upload = (name: string) =>
      send({ method: 'post', path: '/v2/faxes', body: new File(['Dear Ada'], name, { lastModified: 1 }) });
    lose();
    await expect(upload('a.txt')).rejects.toThrow('may or may not have been done');
    await upload('a.txt');
    expect(keys().size).toBe(1);
    answerOnce({}, 201);
    await upload('b.txt');
    expect(keys().size).toBe(2);
  });
});

describe('the session', () => {
  test.each([
    ['ends on a 401', 401, '/v2/things', 'first', 'first', 1],
    ['outlives a 403', 403, '/v2/things', 'first', 'first', 0],
    ['outlives a wrong password', 401, '/auth', 'first', 'first', 0],
    ['outlives a late 401 about an earlier token', 401, '/v2/things', 'first', 'second', 0],
    ['is not ended when there is none', 401, '/v2/things', undefined, undefined, 0],
  ])('%s', async (_, status, path, sentWith, heldNow, endings) => {
    answerWith('{}', status);
    token = sentWith;
    const call = get(path);
    token = heldNow;
    await expect(call).rejects.toMatchObject({ status });
    expect(onUnauthorized).toHaveBeenCalledTimes(endings);
  });
});

test.each([
  ['get', /in time\. Try again/],
  ['put', /may or may not have been done/],
])('a %s that gets no answer is given up', async (method, message) => {
  jest.useFakeTimers();
  fetch.mockImplementation(
    (_url, { signal }) =>
      new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
  );
  const hanging = send({ method, path: '/v2/things' });
  await Promise.all([expect(hanging).rejects.toThrow(message), jest.advanceTimersByTimeAsync(timeLimitMs)]);
  jest.useRealTimers();
});

test("the shell's bookkeeping is not told as a write, which would keep Undo from the user's own", async () => {
  const onWrite = jest.fn();
  configureTransport({ onWrite });
  fetch.mockImplementation(async () => new Response(null, { status: 204 }));
  for (const path of ['/v2/recent', '/v2/page_views', '/v2/remote_uses', '/v2/customers'])
    await send({ method: 'post', path });
  expect(onWrite).toHaveBeenCalledTimes(1);
});
