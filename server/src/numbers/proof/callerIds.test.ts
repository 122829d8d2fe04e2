import { switchToken } from '../../switch/testing/phones';
import { startTestServer } from '../../testing/testServer';
import { env, outsideNumber, reseller, storedBeforeProof } from './testing/resellers';

const server = await startTestServer({ env });
const agent = server.client(switchToken);
const partner = await reseller(server, await server.addPartner());
const rival = await reseller(server, await server.addPartner());
const bank = await partner.line();

async function showing(outbound_caller_id: string, outbound_caller_id_mode = 'assigned_number') {
  const features = { any_outbound_caller_id: true };
  const line = await rival.line(undefined, { features, outbound_caller_id_mode, outbound_caller_id });
  const shown = async (to = '2125550100') => (await line.dial(to)).caller_id.number;
  return { ...line, shown };
}

/** Asks for the call, and plays the switch that makes it. */
async function hearCode(id: string) {
  const asking = rival.staff.send('POST', `/v2/phone_numbers/${id}/proof/call`);
  const [command] = (await agent.get('/switch/v1/commands')).commands;
  await agent.post('/switch/v1/commands/ack', { ids: [command.id] });
  expect((await asking).status).toBe(204);
  return command;
}

const enter = (id: string, code: string) =>
  rival.staff.send('POST', `/v2/phone_numbers/${id}/proof/code`, { code });

test.each(['assigned_number', 'custom_number'])(
  'an unproven %s is shown neither outside nor here, and the line’s own is',
  async (mode) => {
    const { number } = await partner.line();
    if (mode === 'assigned_number') await rival.external(number);
    const line = await showing(number, mode);
    const forwarding = await rival.line();
    await forwarding.set({ always_enabled: true, always: '2125550100' }, '/call_forwarding');
    for (const to of ['2125550100', bank.number, forwarding.number])
      expect(await line.shown(to)).toBe(line.number);
    expect(await line.read()).toMatchObject({ may_present_caller_id: false });
  },
);

test('a custom caller id may be any proven number of the reseller', async () => {
  const number = `+${(await rival.add.number()).number}`;
  expect(await (await showing(number, 'custom_number')).shown()).toBe(number);
});

test('an earlier external number is still shown, unless it is another reseller’s here', async () => {
  const elsewhere = outsideNumber();
  for (const number of [elsewhere, bank.number])
    await storedBeforeProof(server, await rival.external(number));
  const [kept, stopped] = [await showing(elsewhere), await showing(bank.number)];
  expect([await kept.shown(), await stopped.shown()]).toEqual([elsewhere, stopped.number]);
});

test('the code that the switch speaks to an external number proves it, for that customer alone', async () => {
  const number = outsideNumber();
  const [{ id }, othersEntry] = [await rival.external(number), await partner.external(number)];
  const line = await showing(number);
  const { code, ...command } = await hearCode(id);
  expect(command).toMatchObject({ type: 'speak_code', to: number });

  expect((await enter(id, `${code}0`)).body.errors).toHaveProperty('code');
  expect((await enter(id, code)).body).toMatchObject({ is_proven: true, proof: 'code' });
  expect(await line.shown()).toBe(number);
  expect(await partner.staff.get(`/v2/phone_numbers/${othersEntry.id}`)).toMatchObject({ is_proven: false });
  expect(await bank.dial(number)).toMatchObject({ targets: [{ number }] });
});

test('a code expires', async () => {
  const { id } = await rival.external();
  const { code } = await hearCode(id);
  await server.database.owner
    .updateTable('proof_codes')
    .set({ expires_at: new Date(0) })
    .execute();
  expect((await enter(id, code)).status).toBe(422);
});

test('a code cannot be guessed, nor a stranger rung over and over', async () => {
  const { id } = await rival.external();
  const commands = [await hearCode(id), await hearCode(id), await hearCode(id)];
  expect((await rival.staff.send('POST', `/v2/phone_numbers/${id}/proof/call`)).status).toBe(429);
  for (let guess = 0; guess < 5; guess++) await enter(id, `000${guess}`);
  expect((await enter(id, commands[2].code)).status).toBe(429);
});

test('no code is spoken to a premium number, or to one that is to be hosted', async () => {
  for (const { id } of [await rival.external('+19005550123'), await rival.imported()])
    expect((await rival.staff.send('POST', `/v2/phone_numbers/${id}/proof/call`)).status).toBe(409);
});
