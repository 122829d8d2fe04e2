import { startTestServer } from '../testing/testServer';
import { analytics } from './analytics';
import { recordPageViews } from './pageViews';

const server = await startTestServer();

test('the page views of staff, read-only staff and end users count, for their own partner', async () => {
  const { staff, signInAs, add } = await server.addPartner();
  const readOnly = await signInAs({ role: 'read_only' });
  const endUser = await signInAs({ customer_id: (await add.customer()).id });
  await Promise.all([1, 2, 3].map(() => staff.post('/v2/page_views', { route: '/customer/:id' })));
  await readOnly.post('/v2/page_views', { route: '/customers/:filter?' });
  await endUser.post('/v2/page_views', { route: '/home' });
  await endUser.post('/v2/page_views', { route: '/home' });

  expect(await staff.get('/v2/dashboard/analytics?days=7')).toMatchObject({
    sessions: 3,
    page_views: 6,
    pages_per_session: 2,
    top_routes: [
      { route: '/customer/:id', page_views: 3 },
      { route: '/home', page_views: 2 },
      { route: '/customers/:filter?', page_views: 1 },
    ],
  });
  expect(await (await server.addPartner()).staff.get('/v2/dashboard/analytics?days=7')).toMatchObject({
    sessions: 0,
    pages_per_session: null,
    average_seconds: null,
    top_routes: [],
  });
});

test('a pause of 30 minutes begins a session, and one that passes midnight stays on its first day', async () => {
  const { staff, transact } = await server.addPartner();
  const userId = (await staff.get('/v2/me')).identity;
  for (const time of ['01T23:50', '02T00:19', '02T00:49', '02T00:50', '02T00:52']) {
    const at = new Date(`2025-06-${time}:00-05:00`);
    await transact((tx) => recordPageViews(tx, { userId, routes: ['/home'], from: at, until: at }));
  }
  const viewpoint = { now: new Date('2025-06-02T18:00:00Z'), zone: 'America/Chicago' };
  const { days, ...whole } = await transact((tx) => analytics(tx, 7, viewpoint));
  expect(days.slice(-2)).toEqual([
    { date: '2025-06-01', sessions: 1, page_views: 2, pages_per_session: 2, average_seconds: 29 * 60 },
    { date: '2025-06-02', sessions: 1, page_views: 3, pages_per_session: 3, average_seconds: 3 * 60 },
  ]);
  expect(whole).toMatchObject({ sessions: 2, pages_per_session: 2.5, average_seconds: 16 * 60 });
});

test.each([
  ['America/Chicago', '-05:00'],
  ['Asia/Kathmandu', '+05:45'],
  ['UTC', 'Z'],
])('in %s, visits count from the first minute of the range to its last', async (zone, offset) => {
  const { staff, transact } = await server.addPartner();
  const userId = (await staff.get('/v2/me')).identity;
  const visits = { '01T23:29': '/before', '02T00:00': '/first', '08T23:29': '/last', '09T00:00': '/after' };
  for (const [time, route] of Object.entries(visits)) {
    const at = new Date(`2025-06-${time}:00${offset}`);
    await transact((tx) => recordPageViews(tx, { userId, routes: [route, '/home'], from: at, until: at }));
  }
  const viewpoint = { now: new Date(`2025-06-08T12:00:00${offset}`), zone };
  expect(await transact((tx) => analytics(tx, 7, viewpoint))).toMatchObject({
    sessions: 2,
    page_views: 4,
    top_routes: [
      { route: '/home', page_views: 2 },
      { route: '/first', page_views: 1 },
      { route: '/last', page_views: 1 },
    ],
  });
});

test.each([
  '/customer/b7e2c1aa-0c5d-4f7e-9a31-2f6d8c9e4b10',
  '/numbers/15125550142',
  '/customers?q=nunez',
  'https://portal.example/home',
  '',
])('"%s" is not a route template', async (route) => {
  const { status, body } = await (await server.addPartner()).staff.send('POST', '/v2/page_views', { route });
  expect([status, Object.keys(body.errors)]).toEqual([422, ['route']]);
});
