import Fastify from 'fastify';
import { createTestDatabase } from '../../testing/database';
import { routeSetup } from '../../testing/routeSetup';
import { bytes } from './bytes';
import { Download } from './Download';
import { sendProblem } from './errors';
import { registerRoutes } from './registerRoutes';
import { route } from './route';

const { database, discard } = await createTestDatabase();
afterAll(discard);

const echo = route({
  method: 'POST',
  path: '/echo',
  summary: 'Answer with what was sent',
  access: 'public',
  body: bytes('Anything'),
  bodyLimit: 2 ** 20,
  response: bytes('The same'),
  handle: async ({ body }) => new Download('"naïve".wav', 'audio/wav', body),
});
const app = Fastify().setErrorHandler(sendProblem);
registerRoutes(app, [echo], routeSetup(database));

const send = (payload: string | Buffer, headers = {}) =>
  app.inject({ method: 'POST', url: '/echo', payload, headers });

test.each([{}, { 'content-type': 'application/json' }, { 'content-type': 'audio/wav' }])(
  'bytes pass unchanged with %j',
  async (headers) => {
    const content = Buffer.from([0, 255, 123, 10]);
    expect((await send(content, headers)).rawPayload).toEqual(content);
  },
);

test('an empty file and one that is too large are refused, with the cause', async () => {
  expect((await send('')).json()).toMatchObject({ status: 422, errors: { file: 'The file is empty.' } });
  expect((await send(Buffer.alloc(2 ** 20 + 1))).json()).toMatchObject({
    status: 413,
    detail: expect.stringContaining('1 MB'),
  });
});

test.each([
  ['bytes=2-4', 206, '234', 'bytes 2-4/10'],
  ['bytes=7-', 206, '789', 'bytes 7-9/10'],
  ['bytes=-2', 206, '89', 'bytes 8-9/10'],
  ['bytes=0-1,5-6', 200, '0123456789', undefined],
  ['nonsense', 200, '0123456789', undefined],
  ['bytes=10-', 416, expect.stringContaining('only 10 bytes'), 'bytes */10'],
])('the range %s answers %d', async (range, status, body, part) => {
  const answer = await send('0123456789', { range });
  expect([answer.statusCode, answer.body, answer.headers['content-range']]).toEqual([status, body, part]);
});

test('any file name fits in the header', async () => {
  expect((await send('x')).headers['content-disposition']).toBe('attachment; filename="_na_ve_.wav"');
});
