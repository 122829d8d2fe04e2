import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const { staff, add } = await server.addPartner();

test.each([
  ['left alone', async () => undefined, null, []],
  ['deleted', (url) => staff.delete(url), 'no_line', ['Desk']],
  ['disabled', (url) => staff.put(url, { status: 'disabled' }), 'line_disabled', []],
  ['made Fax Only', (url) => staff.put(url, { mode: 'fax' }), 'no_voicemail', []],
])(
  "a ring group tells when its fallback's line is %s",
  async (_, change, fallback_fault, lineless_member_names) => {
    const { id } = await add.customer({ type: 'business', business_name: 'Acme' });
    const base = `/v2/customers/${id}`;
    const line = await add.line(id);
    const desk = await staff.post(`${base}/extensions`, {
      extension: '101',
      display_name: 'Desk',
      phone_line_id: line.id,
    });
    const ringing = { member_ids: [desk.id], fallback: 'voicemail', fallback_extension_id: desk.id };
    const group = await staff.post(`${base}/ring_groups`, {
      extension: '600',
      display_name: 'Sales',
      ...ringing,
    });

    await change(`${base}/phone_lines/${line.id}`);
    expect(await staff.get(`/v2/ring_groups/${group.id}`)).toMatchObject({
      fallback_fault,
      lineless_member_names,
    });
  },
);
