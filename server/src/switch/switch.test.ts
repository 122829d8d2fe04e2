import { setTimeout as sleep } from 'node:timers/promises';
import { createApp } from '../app';
import { inService } from '../devices/testing/inService';
import { silentLog } from '../testing/database';
import { startTestServer } from '../testing/testServer';
import { expireRegistrations } from './registrations';
import { Switches } from './Switches';
import { bringOnline, switchToken } from './testing/phones';

const server = await startTestServer({ env: { PATCHBAY_SWITCH_TOKEN: switchToken } });
const agent = server.client(switchToken);
const inAnHour = new Date(Date.now() + 3_600_000).toISOString();
const seen = ({ username }, expires_at = inAnHour) => ({ username, ip: '203.0.113.7', expires_at });
const report = (...registrations: object[]) => agent.put('/switch/v1/registrations', registrations);

test('without a token, nothing is the switch', async () => {
  const switches = new Switches(server.database, undefined);
  expect(await Promise.all(['', 'undefined'].map((token) => switches.authenticate(token)))).toEqual([
    null,
    null,
  ]);
});

describe('registrations', () => {
  test('the list covers every partner, and what it leaves out goes offline', async () => {
    const [ours, theirs] = [await inService(server), await inService(server)];
    await report(seen(await ours.reveal()), seen(await theirs.reveal()), seen({ username: 'stranger' }));
    expect(await ours.read()).toMatchObject({ is_registered: true, last_network_ip: '203.0.113.7' });
    expect(await ours.staff.get(`/v2/phone_lines/${ours.lines[0].id}`)).toMatchObject({
      state: 'registered',
    });
    expect(await ours.staff.get('/v2/devices/stats')).toMatchObject({ total_online: 1, problems: 0 });

    await report(seen(await theirs.reveal()));
    expect(await ours.read()).toMatchObject({ is_registered: false, last_registered: expect.any(String) });
    expect(await ours.staff.get('/v2/devices/stats')).toMatchObject({ total_online: 0, problems: 1 });
    expect(await theirs.read()).toMatchObject({ is_registered: true });
  });

  test('an unchanged list writes no row', async () => {
    const { reveal, read } = await inService(server);
    const registration = seen(await reveal());
    await report(registration);
    const before = await read();
    await report(registration, registration);
    expect(await read()).toEqual(before);
  });

  test('a registration runs out although the switch says nothing', async () => {
    const [brief, lasting] = [await inService(server), await inService(server)];
    await report(
      seen(await lasting.reveal()),
      seen(await brief.reveal(), new Date(Date.now() + 500).toISOString()),
    );
    await sleep(600);
    await expireRegistrations(server.database.as(null));
    expect([await brief.read(), await lasting.read()]).toMatchObject([
      { is_registered: false },
      { is_registered: true },
    ]);
    expect(await brief.staff.get('/v2/devices/stats')).toMatchObject({ total_online: 0 });
  });

  test('a list of changes leaves the other accounts as they are', async () => {
    const phones = [await inService(server), await inService(server), await inService(server)];
    const [stays, leaves, comes] = await Promise.all(phones.map(({ reveal }) => reveal()));
    await report(seen(stays), seen(leaves));
    const later = new Date(Date.now() + 7_200_000).toISOString();
    await agent.post('/switch/v1/registrations/changes', {
      online: [{ ...seen(comes, later), ip: '203.0.113.8' }, seen(comes)],
      offline: [leaves.username, 'stranger'],
    });
    expect(await Promise.all(phones.map(({ read }) => read()))).toMatchObject([
      { is_registered: true },
      { is_registered: false },
      { is_registered: true, last_network_ip: '203.0.113.8' },
    ]);
  });

  test.each(['port', 'device'])('a disabled %s goes offline and stays so', async (what) => {
    const { staff, url, portUrl, reveal, read } = await inService(server);
    const registration = seen(await reveal());
    await report(registration);
    await staff.put(what === 'port' ? portUrl() : url, { status: 'disabled' });
    expect(await read()).toMatchObject({ is_registered: false });
    await report(registration);
    expect(await read()).toMatchObject({ is_registered: false });
  });
});

describe('commands', () => {
  test('one reaches the waiting switch once, and succeeds and is audited when acknowledged', async () => {
    const { staff, url, device, reveal } = await inService(server);
    await bringOnline(server, device.id);
    const waiting = agent.get('/switch/v1/commands');
    const sending = staff.send('POST', `${url}/control/reboot`);

    const { commands } = await waiting;
    expect(commands).toMatchObject([{ action: 'reboot', username: (await reveal()).username }]);
    expect(await agent.get('/switch/v1/commands?wait=0')).toEqual({ commands: [] });
    await agent.post('/switch/v1/commands/ack', { ids: [commands[0].id] });
    expect((await sending).status).toBe(204);
    expect((await staff.get('/v2/audit_log?action=reboot')).data).toMatchObject([{ resource_id: device.id }]);
  });

  test('an offline device is a 409, and an unknown command a 404', async () => {
    const { staff, url } = await inService(server);
    expect((await staff.send('POST', `${url}/control/resync`)).status).toBe(409);
    expect((await staff.send('POST', `${url}/control/wipe`)).status).toBe(404);
  });

  test('one that no switch confirms fails, and is not delivered later', async () => {
    const { staff, url, device } = await inService(server);
    await bringOnline(server, device.id);
    const taken = staff.send('POST', `${url}/control/resync`);
    await agent.get('/switch/v1/commands');
    const untaken = staff.send('POST', `${url}/control/reboot`);

    expect([(await taken).status, (await untaken).status]).toEqual([504, 503]);
    expect(await agent.get('/switch/v1/commands?wait=0')).toEqual({ commands: [] });
    expect((await staff.get('/v2/audit_log?action=reboot')).total).toBe(0);
  }, 20_000);

  test('a waiting switch does not hold up a shutdown', async () => {
    const app = await createApp(server.services, silentLog);
    const arrived = new Promise((resolve) => app.addHook('preHandler', async () => resolve(true)));
    const origin = await app.listen({ host: '127.0.0.1', port: 0 });
    const waiting = fetch(`${origin}/switch/v1/commands?wait=60`, {
      headers: { authorization: `Bearer ${switchToken}` },
    });
    await arrived;
    await app.close();
    expect(await (await waiting).json()).toEqual({ commands: [] });
  }, 10_000);
});
