import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { Portal, serveDemo } from '../../support/Portal';
import { apiAs, type Api } from './api';
import { Carrier } from './Carrier';
import { Phone, type Account } from './Phone';
import { Switch } from './Switch';

interface World {
  portal: Portal;
  pbx: Switch;
  carrier: Carrier;
  staff: Api;
  /** The demo's end user, whose customer the tests' lines are. */
  customer: Api;
}

export type Seat = Awaited<ReturnType<typeof createSeat>>;

let seatsMade = 0;

/** A line with a number and a desk phone, set up through the API. Its phone knows only what provisioning told it. */
async function createSeat({ staff, customer, portal }: World, phones: Phone[], fields: object) {
  const customer_id = (await customer.get('/v2/me')).entity_id;
  const [offer] = (await staff.get('/v2/number_inventory?state=TX&limit=1')).data;
  const number = await staff.post('/v2/phone_numbers', { phone_number: offer.phone_number });
  const [model] = (await staff.get('/v2/device_models?model_name=contains:T54W')).data;
  const mac = `0200${Date.now().toString(16).slice(-8)}`;
  const [device] = (
    await staff.post('/v2/devices', { model_id: model.id, macs: [mac], auto_provision: true })
  ).data;
  const [port] = (await staff.get(`/v2/devices/${device.id}/ports?sort=port_number`)).data;
  const lines = `/v2/customers/${customer_id}/phone_lines`;
  const { id } = await staff.post(lines, {
    mode: 'voice',
    primary_number_id: number.id,
    ports: [port.id],
    ...fields,
  });
  const tone = 400 + 75 * (++seatsMade % 6);

  async function provisioned(): Promise<Account> {
    const { url } = await staff.get(`/v2/devices/${device.id}/provisioning`);
    const file = await (await fetch(`${url}${mac}.cfg`)).text();
    const value = (key: string) => new RegExp(`^account\\.1\\.${key} = (.*)$`, 'm').exec(file)[1];
    const server = `${value('sip_server.1.address')}:${value('sip_server.1.port')}`;
    return { server, username: value('user_name'), password: value('password') };
  }
  const status = () => staff.get(`/v2/phone_lines/${id}/status`);

  async function plugIn(): Promise<Phone> {
    const account = await provisioned();
    const accounts = join(portal.dataDir, 'switch/etc/accounts.conf');
    await expect
      .poll(() => existsSync(accounts) && readFileSync(accounts, 'utf8').includes(account.username))
      .toBe(true);
    // The file is written a moment before Asterisk has read it.
    let phone: Phone;
    await expect(async () => {
      await phone?.switchOff();
      phones.push((phone = await Phone.start(account, tone)));
      await expect.poll(status, { timeout: 4000, intervals: [100] }).toMatchObject({ state: 'registered' });
    }).toPass({ timeout: 30_000 });
    return phone;
  }

  return {
    id,
    customer_id,
    device_id: device.id,
    port_id: port.id,
    number_id: number.id,
    number: number.number as string,
    path: `${lines}/${id}`,
    status,
    plugIn,
    set: (part: string, settings: object) =>
      staff.put(
        part === 'voicemail' ? `/v2/phone_lines/${id}/voicemail` : `${lines}/${id}${part && `/${part}`}`,
        settings,
      ),
    /** Its calls that have ended, oldest first. */
    calls: async () =>
      (await staff.get(`/v2/cdr?phone_line_id=${id}&ended_at=present:&sort=start_time`)).data,
    messages: async () => (await customer.get(`/v2/phone_lines/${id}/voicemail/messages`)).data,
  };
}

/** Playwright's runner, with no browser: a portal, a switch and a carrier for all tests, and new lines for each. */
export const test = base.extend<{ seat: (fields?: object) => Promise<Seat> }, { world: World }>({
  world: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const portal = await Portal.start(serveDemo, {
        PATCHBAY_SIP_SERVER: '127.0.0.1:5060',
        PATCHBAY_LOG_LEVEL: 'warn',
      });
      const [carrier, pbx] = [new Carrier(), new Switch(portal)];
      try {
        await carrier.start();
        await pbx.run();
        await expect.poll(() => carrier.hasRegistration(), { timeout: 30_000 }).toBe(true);
        const [staff, customer] = await Promise.all(
          ['partner', 'customer'].map((who) => apiAs(portal.url, `${who}@demo.example`)),
        );
        await use({ portal, pbx, carrier, staff, customer });
      } finally {
        await pbx.signal('SIGTERM');
        await Promise.all([carrier.stop(), portal.discard()]);
      }
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  seat: async ({ world }, use, info) => {
    const phones: Phone[] = [];
    world.carrier.calls.length = 0;
    await use((fields = {}) => createSeat(world, phones, fields));
    if (info.status !== info.expectedStatus) {
      console.log(
        world.pbx.output,
        readFileSync(join(world.portal.dataDir, 'switch/asterisk.log'), 'utf8').slice(-3000),
      );
    }
    await world.carrier.hangUp();
    await Promise.all(phones.map((phone) => phone.switchOff()));
  },
});

/** The mail that the portal has written so far. */
export function outbox({ dataDir }: Portal): string[] {
  const folder = join(dataDir, 'outbox');
  return existsSync(folder)
    ? readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))
    : [];
}

export { expect };
