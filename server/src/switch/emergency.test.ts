import { randomUUID } from 'node:crypto';
import { env, reseller } from '../numbers/proof/testing/resellers';
import { startTestServer } from '../testing/testServer';
import { switchToken } from './testing/phones';

const server = await startTestServer({ env });
const agent = server.client(switchToken);
const newReseller = async () => reseller(server, await server.addPartner());
const accounts = () => agent.get('/switch/v1/accounts');

describe.each(['988', '933'])('%s', (code) => {
  test('goes out from a disabled line of a suspended customer, with its number', async () => {
    const { staff, customer, line: addLine } = await newReseller();
    const line = await addLine(undefined, { outbound_caller_id_mode: 'blocked_number' });
    await line.set({ status: 'disabled' });
    await staff.put(`/v2/customers/${customer.id}`, { status: 'suspended' });
    for (const keys of [code, `9${code}`, `1${code}`])
      expect(await line.dial(keys)).toMatchObject({
        targets: [{ number: code }],
        caller_id: { number: line.number },
      });
  });

  test('alerts nobody', async () => {
    const { line, mail } = await newReseller();
    const started = {
      type: 'call.started',
      at: new Date().toISOString(),
      endpoint: (await line()).username,
      to: code,
    };
    const receipt = await agent.post('/switch/v1/events', [
      { ...started, id: randomUUID(), call_id: randomUUID() },
    ]);
    expect([receipt.accepted, await mail()]).toEqual([1, []]);
  });
});

describe('extensions', () => {
  test.each(['933', '9110', '91100', '9330', '9880', '99110', '19110'])(
    '%s cannot be made',
    async (extension) => {
      const { staff, customer } = await newReseller();
      const of = `/v2/customers/${customer.id}`;
      const entry = { extension, display_name: 'Desk' };
      const { id } = await staff.post(`${of}/extensions`, { ...entry, extension: '9120' });
      const answers = [await staff.send('PUT', `${of}/extensions/${id}`, entry)];
      for (const kind of ['extensions', 'ring_groups', 'conference_bridges'])
        answers.push(await staff.send('POST', `${of}/${kind}`, entry));
      for (const { body } of answers) expect(body.errors.extension).toContain('emergency code');
    },
  );

  test('one that exists is flagged and can be edited, and only a whole code leaves the switch', async () => {
    const { staff, customer, line: addLine } = await newReseller();
    const [caller, desk] = [await addLine(), await addLine()];
    const url = `/v2/customers/${customer.id}/extensions`;
    const made = await staff.post(url, { extension: '1988', display_name: 'Desk', phone_line_id: desk.id });
    const ringsDesk = { targets: [{ line: desk.username }] };
    expect([made.dials_emergency, await caller.dial('1988')]).toMatchObject([false, ringsDesk]);

    for (const [extension, step] of [
      ['9110', ringsDesk],
      ['933', { targets: [{ number: '933' }] }],
    ] as const) {
      await server.database.owner
        .updateTable('extensions')
        .set({ extension })
        .where('id', '=', made.id)
        .execute();
      expect(await staff.put(`${url}/${made.id}`, { extension, desc: 'Old' })).toMatchObject({
        dials_emergency: true,
      });
      expect((await staff.get('/v2/extensions?dials_emergency=true')).data).toMatchObject([{ extension }]);
      expect(await caller.dial(extension)).toMatchObject(step);
    }
  });
});

test.each(['port', 'device'])(
  'the switch keeps the account of a disabled %s, for emergencies only',
  async (what) => {
    const { staff, add, line: addLine } = await newReseller();
    const device = await add.device();
    const line = await addLine(undefined, { ports: [device.ports[0].id] });
    const port = `/v2/devices/${device.id}/ports/${device.ports[0].id}`;
    const { username } = await staff.post(`${port}/credentials/reveal`);
    await staff.put(what === 'port' ? port : `/v2/devices/${device.id}`, { status: 'disabled' });

    expect((await accounts()).accounts).toContainEqual(
      expect.objectContaining({ username, e911: line.number, emergency_only: true }),
    );
    const dial = async (to: string) =>
      (await agent.post('/switch/v1/route', { call_id: 'new', endpoint: username, from: '', to })).steps[0];
    expect(await dial('911')).toMatchObject({ reason: 'emergency', caller_id: { number: line.number } });
    for (const keys of ['2125550100', '*99', '*722125550100', '*73', '411', line.number])
      expect(await dial(keys)).toMatchObject({ type: 'reject', code: 403 });
  },
);

describe('a line that has lost its primary number', () => {
  async function scene() {
    const partner = await newReseller();
    const { staff, add, customer } = partner;
    const [here, there] = [
      await add.address(customer.id),
      await add.address(customer.id, { street_num: '9' }),
    ];
    const at = ({ id }: { id: string }) => partner.line(undefined, { e911address_id: id });
    const [elsewhere, line] = [await at(there), await at(here)];
    await server.runJobs();
    await staff.post(`/v2/phone_numbers/${line.number_id}/disconnect`);

    /** What the plan, the switch's own copy and staff each have. */
    const shown = async () => [
      (await line.dial('911')).caller_id.number,
      (await accounts()).accounts.find(({ username }) => username === line.username).e911,
      (await line.read()).emergency_number,
    ];
    return { ...partner, here, at, elsewhere, line, shown };
  }
  const nothing = ['anonymous', null, null];
  const only = (number: string) => [number, number, number.slice(1)];

  test('shows a number at its address, for as long as that is confirmed there', async () => {
    const { staff, here, at, elsewhere, shown } = await scene();
    const neighbour = await at(here);
    expect(await shown()).toEqual(nothing);
    const { version } = await accounts();
    await server.runJobs();
    expect(await shown()).toEqual(only(neighbour.number));
    expect((await accounts()).version).not.toBe(version);

    const { e911address_id } = await elsewhere.read();
    await staff.put(`/v2/phone_numbers/${neighbour.number_id}`, { e911address_id });
    await server.runJobs();
    expect(await shown()).toEqual(nothing);
  });

  test('shows a virtual number of its own, unless that is registered elsewhere', async () => {
    const { staff, add, customer, elsewhere, line, shown } = await scene();
    const { id, number } = await add.number();
    await staff.post(`/v2/phone_numbers/${id}/assign`, { customer_id: customer.id, phone_line_id: line.id });
    expect(await shown()).toEqual(only(`+${number}`));

    await staff.put(`/v2/phone_numbers/${id}`, { e911address_id: (await elsewhere.read()).e911address_id });
    await server.runJobs();
    expect(await shown()).toEqual(nothing);
  });

  test('whose phone has moved is not shown a number at the old address', async () => {
    const { staff, add, customer, elsewhere } = await scene();
    const device = await add.device();
    const [old, moved] = [
      (await elsewhere.read()).e911address_id,
      await add.address(customer.id, { street_num: '7' }),
    ];
    const { id, primary_number_id } = await add.line(customer.id, {
      ports: [device.ports[0].id],
      e911address_id: old,
    });
    await staff.post(`/v2/phone_numbers/${primary_number_id}/disconnect`);
    const read = () => staff.get(`/v2/phone_lines/${id}`);
    expect(await read()).toMatchObject({ emergency_number: elsewhere.number.slice(1) });

    await staff.put(`/v2/devices/${device.id}`, { e911address_id: moved.id });
    expect(await read()).toMatchObject({ emergency_number: null, lacks_e911: true });
  });

  test('that never had an address goes by its phone’s, and guesses none', async () => {
    const { staff, add, elsewhere, customer } = await scene();
    const device = await add.device();
    const { id, primary_number_id } = await add.line(customer.id, { ports: [device.ports[0].id] });
    await staff.post(`/v2/phone_numbers/${primary_number_id}/disconnect`);
    const read = () => staff.get(`/v2/phone_lines/${id}`);
    expect(await read()).toMatchObject({ emergency_number: null, lacks_e911: true });

    await staff.put(`/v2/devices/${device.id}`, { e911address_id: (await elsewhere.read()).e911address_id });
    expect(await read()).toMatchObject({ emergency_number: elsewhere.number.slice(1) });
  });
});
