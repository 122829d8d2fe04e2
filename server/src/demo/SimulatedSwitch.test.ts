import { setTimeout as sleep } from 'node:timers/promises';
import { poll } from '../core/poll';
import { inService } from '../devices/testing/inService';
import { silentLog } from '../testing/database';
import { startTestServer } from '../testing/testServer';
import { backdateSightings } from './backdate';
import { deadNetwork, rebootMs, SimulatedSwitch } from './SimulatedSwitch';

const server = await startTestServer();
const simulate = (realSwitch = { hasAdmitted: false }) =>
  new SimulatedSwitch(server.database.as(null), realSwitch, silentLog);

test('a new line registers, and a phone on the dead network does not', async () => {
  const [fresh, dead] = [await inService(server), await inService(server)];
  await dead.transact((tx) =>
    backdateSightings(tx, [{ port_id: dead.device.ports[0].id, ip: `${deadNetwork}.9` }]),
  );
  await simulate().tick(Date.now());
  expect([await fresh.read(), await dead.read()]).toMatchObject([
    { is_registered: true },
    { is_registered: false },
  ]);
});

test('a reboot takes the phone offline for a moment, and a re-sync does not', async () => {
  const { staff, url, read } = await inService(server);
  const simulator = simulate();
  await simulator.tick(Date.now());
  simulator.start();
  try {
    await staff.post(`${url}/control/resync`);
    expect(await read()).toMatchObject({ is_registered: true });
    await staff.post(`${url}/control/reboot`);
    expect(await read()).toMatchObject({ is_registered: false });
  } finally {
    await simulator.stop();
  }
  await simulator.tick(Date.now() + rebootMs);
  expect(await read()).toMatchObject({ is_registered: true });
});

test('it stands down once a real switch has called', async () => {
  const realSwitch = { hasAdmitted: false };
  const simulator = simulate(realSwitch);
  const early = await inService(server);
  simulator.start();
  const isOnline = async () => (await early.read()).is_registered || undefined;
  expect(await poll(isOnline, { forMs: 3000, everyMs: 50 })).toBe(true);

  realSwitch.hasAdmitted = true;
  const late = await inService(server);
  await sleep(2500);
  await simulator.stop();
  expect(await late.read()).toMatchObject({ is_registered: false });
}, 15_000);
