import { formatMac } from '@patchbay/shared-api/rules';
import { fillMailbox } from '../messages/testing/messages';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const partner = await server.addPartner();
const { staff, add } = partner;
const customer = await add.customer({ type: 'business', business_name: 'Acme' });
const base = `/v2/customers/${customer.id}`;
const device = await add.device();
const desk = await add.line(customer.id, { name: 'Front Desk', ports: [device.ports[0].id] });
const other = await add.line(customer.id, { name: 'Billing' });
const entry = await staff.post(`${base}/extensions`, {
  extension: '101',
  display_name: 'Desk',
  phone_line_id: desk.id,
});
const group = { member_ids: [entry.id], fallback: 'voicemail', fallback_extension_id: entry.id };
await staff.post(`${base}/ring_groups`, { ...group, extension: '600', display_name: 'Sales' });
await staff.put(`${base}/phone_lines/${other.id}/call_forwarding`, { busy: desk.number, busy_enabled: true });
await fillMailbox(partner, desk.id);

const byKind = ({ effects }) =>
  Object.fromEntries(effects.map(({ kind, count, names }) => [kind, [count, ...names]]));

test("what happens to a call names the line as its page does, not by its extension's name", async () => {
  const { lines } = await staff.get(`/v2/phone_lines/${desk.id}/call_plan`);
  expect(lines).toMatchObject([{ name: 'Front Desk', extension: '101' }]);
});

test('before a line is disabled, the server tells which calls stop', async () => {
  expect(byKind(await staff.get(`/v2/phone_lines/impact/disable?ids=${desk.id}`))).toEqual({
    numbers_silenced: [1, expect.any(String)],
    fallbacks_lost: [1, 'Sales · 600'],
    phones_barred: [1, expect.stringContaining(formatMac(device.mac))],
    groups_left: [1, 'Sales · 600'],
    forwarding_broken: [1, expect.stringContaining('Billing')],
  });
});

test.each([
  ['make_fax_only', ['fallbacks_lost', 'groups_left']],
  ['make_trunk', ['fallbacks_lost']],
])('%s names the ring groups that count on its voicemail or its phones', async (verb, kinds) => {
  expect(byKind(await staff.get(`/v2/phone_lines/impact/${verb}?ids=${desk.id}`))).toEqual(
    Object.fromEntries(kinds.map((kind) => [kind, [1, 'Sales · 600']])),
  );
});

test('before a line is deleted, the server names it and all that depends on it', async () => {
  const impact = await staff.get(`/v2/phone_lines/impact/delete?ids=${desk.id}`);
  expect(impact.subjects).toEqual({ count: 1, names: ['Front Desk · 101'] });
  expect(byKind(impact)).toEqual({
    voicemails_trashed: [1],
    faxes_trashed: [1],
    fallbacks_lost: [1, 'Sales · 600'],
    groups_left: [1, 'Sales · 600'],
    forwarding_broken: [1, other.label],
    numbers_unassigned: [1, desk.number_display],
    phones_disconnected: [1, `HT802 ${formatMac(device.mac)}`],
    extensions_unassigned: [1, '101'],
  });
});

test('lines that go together do not depend on each other', async () => {
  const impact = await staff.get(`/v2/phone_lines/impact/delete?ids=${desk.id},${other.id}`);
  expect(impact.subjects.count).toBe(2);
  expect(byKind(impact)).not.toHaveProperty('forwarding_broken');
});

test.each(['delete', 'unassign'])("before a %s, an extension's ring groups are named", async (verb) => {
  expect(byKind(await staff.get(`/v2/extensions/impact/${verb}?ids=${entry.id}`))).toEqual({
    fallbacks_lost: [1, 'Sales · 600'],
    groups_left: [1, 'Sales · 600'],
  });
});
