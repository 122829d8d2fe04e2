import Fastify from 'fastify';
import { Type } from 'typebox';
import { startTestServer } from '../../testing/testServer';
import { routeSetup } from '../../testing/routeSetup';
import { email, nullable, object, oneOf, partial, text } from '../schema';
import { sendProblem } from './errors';
import { registerRoutes } from './registerRoutes';
import { route } from './route';

const server = await startTestServer();
const json = { 'content-type': 'application/json' };

function problemOf(response) {
  expect(response.headers['content-type']).toMatch(/^application\/problem\+json/);
  expect(response.json()).toMatchObject({ status: response.statusCode, title: expect.any(String) });
  return response.json();
}

describe('the server', () => {
  const post = (payload, headers = json) => ({ method: 'POST', url: '/auth', headers, payload });
  const nested = (depth) => `{"email":${'['.repeat(depth)}${']'.repeat(depth)}}`;

  test.each([
    ['malformed JSON', post('{"email":'), 400, 'not valid JSON'],
    ['a poisoned prototype', post('{"__proto__":{"a":1}}'), 400, 'not valid JSON'],
    ['an empty body', post(''), 422, 'needs a JSON body'],
    ['no body', post(undefined, {}), 422, 'needs a JSON body'],
    ['null for a body', post('null'), 422, 'body: Must be an object'],
    ['a list for a body', post('[]'), 422, 'body: Must be an object'],
    ['plain text', post('{}', { 'content-type': 'text/plain' }), 415, 'application/json'],
    ['a form', post('a=b', { 'content-type': 'application/x-www-form-urlencoded' }), 415, 'application/json'],
    ['a body of no type', post('{}', {}), 415, 'application/json'],
    ['a body over 1 MB', post({ email: 'a'.repeat(2 ** 20) }), 413, 'too large'],
    ['deep nesting', post(nested(100_000)), 422, 'nested too deeply'],
    ['a NUL', post({ email: 'a\0', password: 'b' }), 422, 'email: Contains a character'],
    ['half a surrogate pair', post({ email: '\ud83d', password: 'b' }), 422, 'email: Contains a character'],
    ['bad URL encoding', { url: '/v2/customers/%E0%A4%A' }, 400, 'not a valid url'],
    ['an unknown route', { url: '/v2/gadgets' }, 404, 'No such route'],
    ['an unknown method', { method: 'PATCH', url: '/auth' }, 404, 'No such route'],
    ['a stranger, before reading the body', { ...post('{'), url: '/v2/customers' }, 401, 'Sign in'],
  ])('refuses %s', async (_, request, status, detail) => {
    expect(problemOf(await server.app.inject(request))).toMatchObject({
      status,
      detail: expect.stringContaining(detail),
    });
  });

  test.each(['7', 'null', '%00', "1'%20or%20'1", '00000000-0000-0000-0000-000000000000'])(
    'answers 404 for the id %s',
    async (id) => {
      const { staff } = await server.addPartner();
      expect((await staff.send('GET', `/v2/customers/${id}`)).status).toBe(404);
    },
  );

  test('takes broken encoding in a query as it is written', async () => {
    const { staff } = await server.addPartner();
    expect(await staff.get('/v2/customers?q=100%&last_name=%E0%A4%A')).toMatchObject({ total: 0 });
  });
});

describe('a declared route', () => {
  const Body = partial({
    name: text(5),
    note: nullable(Type.String()),
    size: Type.Integer(),
    line: nullable(Type.Integer()),
    on: Type.Boolean(),
    mode: nullable(oneOf(['a', 'b'])),
    owners: Type.Array(object({ email: email() })),
    extra: Type.Object({}),
  });
  const open = { summary: 'Test', access: 'public' };
  let failure;
  const app = Fastify().setErrorHandler(sendProblem);
  const routes = [
    route({
      ...open,
      method: 'PUT',
      path: '/',
      body: Body,
      response: Body,
      handle: async ({ body }) => body,
    }),
    route({ ...open, method: 'POST', path: '/', handle: async () => 'not for the caller' }),
    route({
      ...open,
      method: 'DELETE',
      path: '/{word}',
      params: { word: Type.String() },
      handle: async () => undefined,
    }),
    route({ ...open, method: 'GET', path: '/', handle: () => Promise.reject(failure) }),
  ];
  registerRoutes(app, routes, routeSetup(server.database));
  const put = (payload) => app.inject({ method: 'PUT', url: '/', headers: json, payload });

  test('gets its body unchanged, nulls and emoji included', async () => {
    const body = { name: '📞', note: null, line: null, mode: null, size: 0 };
    expect((await put(body)).json()).toEqual(body);
  });

  test.each([
    [{ name: null }, { name: 'Must be text.' }],
    [{ name: 5 }, { name: 'Must be text.' }],
    [{ size: null }, { size: 'Must be a whole number.' }],
    [{ line: '5' }, { line: 'Must be a whole number or null.' }],
    ['{"size":1e999}', { size: 'Must be a whole number.' }],
    [{ on: 'true' }, { on: 'Must be true or false.' }],
    [{ mode: 'c' }, { mode: 'Must be one of: a, b, null.' }],
    [{ name: ' '.repeat(6) }, { name: 'Must be at most 5 characters.' }],
    [{ nmae: 'a' }, { nmae: 'This field is not known here.' }],
    [{ extra: { 'a\0': 1 } }, { 'extra.a\0': 'Contains a character that cannot be stored.' }],
    [
      { owners: [{ email: 'x' }, {}] },
      { 'owners.0.email': 'Must be a valid e-mail address.', 'owners.1.email': 'This field is required.' },
    ],
  ])('refuses %j with %j', async (body, errors) => {
    const problem = problemOf(await put(body));
    expect(problem.status).toBe(422);
    expect(problem.errors).toEqual(errors);
  });

  test('names no more than twenty faults', async () => {
    const { errors } = problemOf(await put({ owners: Array(500).fill({}) }));
    expect(Object.keys(errors)).toHaveLength(20);
  });

  test.each([
    ['POST', '/'],
    ['DELETE', '/word'],
  ])('takes a %s that names JSON but has no body', async (method, url) => {
    expect(await app.inject({ method, url, headers: json })).toMatchObject({ statusCode: 204, body: '' });
  });

  test('never sees a NUL in its path', async () => {
    expect(problemOf(await app.inject({ method: 'DELETE', url: '/a%00' })).status).toBe(404);
  });

  test.each([
    [{ message: 'duplicate key', code: '23505' }, 409],
    [{ message: 'deadlock detected', code: '40P01' }, 409],
    [{ message: 'terminating connection', code: '57P01' }, 503],
    [{ message: 'connect ECONNREFUSED', code: 'ECONNREFUSED' }, 503],
    [{ message: 'Connection terminated unexpectedly' }, 503],
    [{ message: 'Client has encountered a connection error and is not queryable' }, 503],
    [{ message: 'column "secret" does not exist', code: '42703' }, 500],
  ])('that fails with %j answers %i, without the internal message', async (error, status) => {
    failure = Object.assign(new Error(), error);
    const response = await app.inject('/');
    expect(problemOf(response).status).toBe(status);
    expect(response.body).not.toContain(error.message);
  });
});
