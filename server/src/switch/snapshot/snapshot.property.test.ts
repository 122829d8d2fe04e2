import { routeCall } from '@patchbay/shared-routing';
import fc from 'fast-check';
import { env, operatorToken, outsideNumber, reseller } from '../../numbers/proof/testing/resellers';
import { seeded } from '../../testing/generated/settings';
import { startTestServer } from '../../testing/testServer';
import { switchToken } from '../testing/phones';
import { caughtUp, idle, nextDelta } from '../testing/snapshots';

const server = await startTestServer({ env });
const [agent, operator] = [server.client(switchToken), server.client(operatorToken)];
await operator.put('/operator/v1/switches/east', { sip_server: 'east.example' });
const disputed = outsideNumber();

/** A business with three lines on extensions, a desk phone, a user in a group, a ring group and a bridge. */
async function office() {
  const own = await reseller(server, await server.addPartner());
  const { staff, add, customer } = own;
  const base = `/v2/customers/${customer.id}`;
  await staff.put(base, { type: 'business', business_name: 'Acme' });
  const device = await add.device();
  const lines = [
    await own.line(undefined, { ports: [device.ports[0].id] }),
    await own.line(),
    await own.line(),
  ];
  const port = `/v2/devices/${device.id}/ports/${device.ports[0].id}`;
  const { username } = await staff.post(`${port}/credentials/reveal`, {});
  const entries = [];
  for (const [index, { id }] of lines.entries())
    entries.push(
      await staff.post(`${base}/extensions`, {
        extension: `10${index}`,
        display_name: 'Desk',
        phone_line_id: id,
      }),
    );
  const group = await staff.post(`${base}/ring_groups`, {
    extension: '600',
    display_name: 'Sales',
    member_ids: entries.map(({ id }) => id),
  });
  const bridge = await staff.post(`${base}/conference_bridges`, { extension: '700', display_name: 'Board' });
  const team = await staff.post(`${base}/user_groups`, { name: 'Team' });
  const [spare, neighbour, address] = [
    await add.number(),
    await add.customer(),
    await add.address(customer.id),
  ];
  const usernames = [username, ...lines.map((line) => line.username)];
  const numbers = [`+${spare.number}`, ...lines.map(({ number }) => number)];
  return {
    ...own,
    base,
    device,
    port,
    lines,
    entries,
    group,
    bridge,
    team,
    spare,
    neighbour,
    address,
    usernames,
    numbers,
  };
}

const offices = [await office(), await office()];
const numbers = [...offices.flatMap((each) => each.numbers), disputed, '+12125550100', '+442079460123'];
const keys = [...numbers, '100', '101', '102', '600', '700'];

interface Choice {
  own: (typeof offices)[number];
  at: number;
  other: number;
  to: string;
  isOn: boolean;
}
type Request = [method: 'POST' | 'PUT' | 'DELETE', path: string, body?: unknown];
const either = (isOn: boolean) => (isOn ? 'enabled' : 'disabled');

/** Many are refused, in whatever state they find things. That is part of the test. */
const changes: ((choice: Choice) => Request)[] = [
  ({ own, at, isOn }) => ['PUT', own.lines[at].url, { do_not_disturb: isOn, international_calling: !isOn }],
  ({ own, at, isOn }) => ['PUT', own.lines[at].url, { status: either(isOn) }],
  ({ own, at, to }) => [
    'PUT',
    own.lines[at].url,
    {
      features: { any_outbound_caller_id: true },
      outbound_caller_id_mode: 'custom_number',
      outbound_caller_id: to,
    },
  ],
  ({ own, at, to, isOn }) => [
    'PUT',
    `${own.lines[at].url}/call_forwarding`,
    { always: to, always_enabled: isOn },
  ],
  ({ own, at, to }) => ['PUT', `${own.lines[at].url}/call_forwarding`, { busy: to, busy_enabled: true }],
  ({ own, at, to, isOn }) => [
    'PUT',
    `${own.lines[at].url}/follow_me`,
    { enabled: isOn, destinations: [{ phone_number: to }] },
  ],
  ({ own, at, to }) => ['PUT', `${own.lines[at].url}/speed_dial`, { rules: [{ code: '1', number: to }] }],
  ({ own, at, to }) => ['POST', `${own.lines[at].url}/call_blocking`, { phone_number: to }],
  ({ own, at, isOn }) => ['PUT', `/v2/phone_lines/${own.lines[at].id}/voicemail`, { status: either(isOn) }],
  ({ own, at }) => ['POST', `${own.lines[at].url}/sip_credentials/reissue`],
  ({ own, isOn }) => ['PUT', own.base, { status: isOn ? 'enabled' : 'suspended' }],
  ({ own, isOn }) => ['PUT', `${own.base}/international_calling`, { countries: isOn ? ['GB'] : [] }],
  ({ own, isOn }) => ['PUT', own.port, { status: either(isOn) }],
  ({ own, isOn }) => ['PUT', `/v2/devices/${own.device.id}`, { status: either(isOn) }],
  ({ own, at, isOn }) => [
    'PUT',
    `/v2/phone_numbers/${own.lines[at].number_id}`,
    { status: either(isOn), cnam: `DESK ${at}` },
  ],
  ({ own, at }) => [
    'PUT',
    `/v2/phone_numbers/${own.lines[at].number_id}`,
    { e911address_id: own.address.id },
  ],
  ({ own, isOn }) => [
    'POST',
    `/v2/phone_numbers/${own.spare.id}/assign`,
    { customer_id: (isOn ? own.customer : own.neighbour).id },
  ],
  ({ own }) => ['POST', `/v2/phone_numbers/${own.spare.id}/disconnect`],
  () => ['POST', '/v2/imports/numbers', Buffer.from(`number\n${disputed}`)],
  ({ own, at, other, isOn }) => [
    'PUT',
    `${own.base}/extensions/${own.entries[at].id}`,
    { phone_line_id: isOn ? own.lines[other].id : null },
  ],
  ({ own, at, isOn }) => [
    'PUT',
    `${own.base}/ring_groups/${own.group.id}`,
    { fallback: isOn ? 'extension' : 'voicemail', fallback_extension_id: own.entries[at].id },
  ],
  ({ own, isOn }) => [
    'PUT',
    `${own.base}/ring_groups/${own.group.id}`,
    { number_ids: isOn ? [own.spare.id] : [] },
  ],
  ({ own, isOn }) => [
    'PUT',
    `${own.base}/conference_bridges/${own.bridge.id}`,
    { pin1: isOn ? '4821' : null },
  ],
  ({ own, at }) => [
    'POST',
    `${own.base}/users`,
    {
      first_name: 'Pat',
      last_name: 'Lee',
      email: `${own.lines[at].id}@mail.example`,
      phone_line_id: own.lines[at].id,
      extension: `10${at}`,
      user_group_id: own.team.id,
    },
  ],
  ({ own, isOn }) => [
    'PUT',
    `${own.base}/user_groups/${own.team.id}`,
    { locked_settings: isOn ? ['call_forwarding'] : [] },
  ],
];
const removals: typeof changes = [
  ({ own }) => ['DELETE', `${own.base}/extensions/${own.entries[1].id}`],
  ({ own }) => ['DELETE', own.lines[2].url],
  ({ own }) => ['DELETE', `/v2/customers/${own.neighbour.id}`],
  ({ own, isOn }) => [
    'PUT',
    `/operator/v1/partners/${own.partnerId}/home`,
    { switch: isOn ? 'east' : 'default' },
  ],
  ({ own }) => ['PUT', `/operator/v1/partners/${own.partnerId}/home`, { switch: 'default' }],
  ({ own }) => [
    'POST',
    '/operator/v1/unproven_numbers/vouch',
    { partner_id: own.partnerId, numbers: [disputed] },
  ],
];

const step = fc.record({
  change: fc.oneof(
    { weight: 7, arbitrary: fc.constantFrom(...changes) },
    { weight: 1, arbitrary: fc.constantFrom(...removals) },
  ),
  own: fc.constantFrom(0, 1),
  at: fc.nat(2),
  other: fc.nat(2),
  to: fc.constantFrom(...keys),
  isOn: fc.boolean(),
  delta: fc.constantFrom('not asked for', 'lost', 'taken'),
});

const call = fc.record({
  endpoint: fc.constantFrom('trunk', 'trunk', 'trunk', ...offices.flatMap(({ usernames }) => usernames)),
  from: fc.constantFrom('+12125550100', 'anonymous'),
  to: fc.constantFrom(...keys, '001', '*72', '*72101', '911'),
  trunk_of: fc.constantFrom(undefined, undefined, ...offices.map(({ partnerId }) => partnerId)),
});

test('after any changes and lost deltas, a snapshot is what a fresh one would be, and plans as the server does', async () => {
  const snapshot = await caughtUp(agent);
  const accepted = new Set();
  const reasons = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.array(step, { minLength: 3, maxLength: 4 }),
      fc.array(call, { minLength: 5, maxLength: 5 }),
      async (steps, calls) => {
        for (const { change, delta, ...choice } of steps) {
          const own = offices[choice.own];
          const [method, path, body] = change({ ...choice, own });
          const { status } = await (path.startsWith('/operator') ? operator : own.staff).send(
            method,
            path,
            body,
          );
          expect(status).toBeLessThan(500);
          if (status < 300) accepted.add(change);
          const answer = delta !== 'not asked for' && (await nextDelta(agent, snapshot));
          if (answer && delta === 'taken') snapshot.apply(answer);
        }
        await server.runJobs();

        await caughtUp(agent, snapshot);
        expect(snapshot.documents).toEqual((await caughtUp(agent)).documents);
        for (const asked of calls) {
          const planned = routeCall(asked, { directory: snapshot, live: idle, at: Date.now() });
          expect(planned).toEqual(await agent.post('/switch/v1/route', { call_id: 'new', ...asked }));
          reasons.add(planned.steps[0].reason);
        }
      },
    ),
    seeded(50),
  );
  expect(accepted.size).toBeGreaterThan(changes.length - 3);
  expect([...reasons]).toEqual(
    expect.arrayContaining(['ring', 'ring_group', 'bridge', 'outbound', 'emergency']),
  );
}, 300_000);
