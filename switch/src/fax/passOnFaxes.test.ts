import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { heldFaxes, holdFax } from './heldFaxes';
import { passOn } from './passOnFaxes';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'patchbay-faxes-'));
  for (const part of ['faxes', 'media']) mkdirSync(join(folder, part));
});
afterEach(() => rmSync(folder, { recursive: true }));

const minute = 60_000;

/** A fax from a line's machine, and an agent whose calls end as soon as they are placed. */
function holding(to: string, pages = 'pages') {
  const settings = { folder };
  const customer = { id: 'acme', status: 'enabled', language: 'en', international: { countries: null } };
  const line = {
    id: 'line',
    customer,
    status: 'enabled',
    call_paths: 1,
    outgoing_fax_machine: true,
    accounts: ['desk'],
  };
  const [placed, faxed, live] = [[], new Map([['c1', 'received']]), new Map()];
  const agent = {
    settings,
    journal: { note: () => undefined },
    calls: { get: (id) => live.get(id), put: () => undefined, stateFor: () => ({ forwards: () => 0 }) },
    routing: {
      snapshot: { line: () => line, customer: () => customer },
      trunks: { endpointOf: () => '_trunk' },
    },
    manager: {
      readFamily: async () => faxed,
      send: async ({ Action, Channel }) => Action === 'Originate' && placed.push(Channel),
    },
  };
  const fax = { callId: 'c1', endpoint: 'desk', line_id: 'line', from: '+15125550101', from_name: '', to };
  writeFileSync(holdFax(settings, fax), pages);
  async function at(minutes: number) {
    for (const held of heldFaxes(settings)) await passOn(agent, held, (1 + minutes) * minute);
  }
  const files = () => ['faxes', 'media'].flatMap((part) => readdirSync(join(folder, part)).sort());
  return { line, placed, faxed, live, at, files };
}

test('a fax is sent once it has been received whole, and deleted once it has got through', async () => {
  const { placed, faxed, live, at, files } = holding('+12125550100');
  live.set('c1', {});
  await at(0);
  expect(placed).toEqual([]);
  live.clear();
  await at(0);
  faxed.set('c1', 'sent');
  await at(2);
  expect([placed, files()]).toEqual([['PJSIP/+12125550100@_trunk'], []]);
});

test('after five tries, a minute apart, it goes to the inbox and says where it was not sent', async () => {
  const { placed, at, files } = holding('+12125550100');
  for (const minutes of [0, 0.5, 1, 2, 3]) await at(minutes);
  expect(placed).toHaveLength(4);
  for (const minutes of [4, 4.5]) await at(minutes);
  expect([placed.length, files()]).toEqual([5, ['message-c1.tif', 'message-c1.tif.json']]);
  expect(JSON.parse(readFileSync(join(folder, 'media/message-c1.tif.json'), 'utf8'))).toMatchObject({
    line_id: 'line',
    from_name: 'Not sent to +12125550100',
  });
});

test.each([
  ['may no longer call that number', '+442079460123', {}],
  ['has been disabled', '+12125550100', { status: 'disabled' }],
  ['has had that machine disabled', '+12125550100', { accounts: [] }],
  ['may no longer fax', '+12125550100', { outgoing_fax_machine: false }],
])('that of a line which %s goes to the inbox untried', async (_, to, changes) => {
  const { line, placed, at, files } = holding(to);
  Object.assign(line, changes);
  await at(0);
  expect([placed, files()]).toEqual([[], ['message-c1.tif', 'message-c1.tif.json']]);
});

test('a fax that broke off goes to the inbox, and is not passed on', async () => {
  const { placed, faxed, at, files } = holding('+12125550100');
  faxed.clear();
  await at(0);
  expect([placed, files()]).toEqual([[], ['message-c1.tif', 'message-c1.tif.json']]);
});

test('a call that brought no page leaves nothing behind', async () => {
  const { placed, at, files } = holding('+12125550100', '');
  await at(0);
  expect([placed, files()]).toEqual([[], []]);
});
