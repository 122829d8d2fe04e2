import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { test as base, expect } from '@playwright/test';
import { Portal, serveDemo } from '../../support/Portal';
import { apiAs, apiWith, type Api } from './api';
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
  operator: Api;
}

export type Seat = Awaited<ReturnType<typeof createSeat>>;

let seatsMade = 0;

/** A change takes up to a second to reach the switch. */
export function inEffect(): Promise<void> {
  return sleep(1000);
}

/** Asterisk learns of a login a moment after it is made. */
export async function register(account: Account, tone: number): Promise<Phone> {
  let phone: Phone;
  await expect(async () => {
    phone = await Phone.start(account, tone);
    await phone.next('REGISTER_OK', 4000).catch(async (error) => {
      await phone.switchOff();
      throw error;
    });
  }).toPass({ timeout: 30_000 });
  return phone;
}

/** A line with a number and a desk phone, set up through the API. Its phone knows only what provisioning told it. */
async function createSeat({ staff, customer, carrier }: World, phones: Phone[], given: object) {
  const { customer_id = (await customer.get('/v2/me')).entity_id, ...fields } = given;
  const [offer] = (await staff.get('/v2/number_inventory?state=TX&limit=1')).data;
  const number = await staff.post('/v2/phone_numbers', { phone_number: offer.phone_number });
  await carrier.sell(number.number);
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
    const isEncrypted = value('srtp_encryption') === '2';
    await inEffect();
    return { server, username: value('user_name'), password: value('password'), isEncrypted };
  }
  const status = () => staff.get(`/v2/phone_lines/${id}/status`);

  async function plugIn(): Promise<Phone> {
    const phone = await register(await provisioned(), tone);
    phones.push(phone);
    await expect.poll(status, { intervals: [100] }).toMatchObject({ state: 'registered' });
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
    provisioned,
    async set(part: string, settings: object) {
      await staff.put(
        part === 'voicemail' ? `/v2/phone_lines/${id}/voicemail` : `${lines}/${id}${part && `/${part}`}`,
        settings,
      );
      await inEffect();
    },
    /** Its calls that have ended, oldest first. */
    calls: async () =>
      (await staff.get(`/v2/cdr?phone_line_id=${id}&ended_at=present:&sort=start_time&limit=200`)).data,
    legsOf: async ({ id: callId }) => (await staff.get(`/v2/call_logs/${callId}/legs`)).data,
    messages: async () => (await customer.get(`/v2/phone_lines/${id}/voicemail/messages`)).data,
  };
}

function certificateIn(folder: string): Record<string, string> {
  const [certificate, key] = ['sip.crt', 'sip.key'].map((name) => join(folder, name));
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1'.split(' ');
  execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
  return { PATCHBAY_SIP_TLS_CERT: certificate, PATCHBAY_SIP_TLS_KEY: key };
}

/** Playwright's runner, with no browser: a portal, a switch and a carrier for all tests, and new lines for each. */
export const test = base.extend<{ seat: (fields?: object) => Promise<Seat> }, { world: World }>({
  world: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const settings = { PATCHBAY_SIP_SERVER: '127.0.0.1:5060', PATCHBAY_LOG_LEVEL: 'warn' };
      // CI has just seeded a demo for the browser tests.
      const portal = await (process.env.TEST_DEMO_IS_SEEDED
        ? Portal.demo(settings, serveDemo)
        : Portal.start(serveDemo, settings));
      const [carrier, pbx] = [new Carrier(), new Switch(portal, certificateIn(portal.dataDir))];
      try {
        await carrier.start();
        await pbx.run();
        await expect.poll(() => carrier.contactOf('reseller'), { timeout: 30_000 }).toBeDefined();
        const [staff, customer] = await Promise.all(
          ['partner', 'customer'].map((who) => apiAs(portal.url, `${who}@demo.example`)),
        );
        // The demo's fax that waits would be dialed in the middle of some test.
        for (const { id, phone_line_id } of (await staff.get('/v2/fax/messages?delivery_status=queued')).data)
          await staff.post(`/v2/phone_lines/${phone_line_id}/fax/messages/${id}/cancel`, {});
        const operator = apiWith(portal.url, readFileSync(join(portal.dataDir, 'operator-token'), 'utf8'));
        await use({ portal, pbx, carrier, staff, customer, operator });
      } finally {
        await pbx.signal('SIGTERM');
        await Promise.all([carrier.stop(), portal.discard()]);
      }
    },
    { scope: 'worker', timeout: 300_000 },
  ],
  seat: async ({ world }, use, info) => {
    const phones: Phone[] = [];
    world.carrier.calls.length = world.carrier.refused.length = world.carrier.faxes.length = 0;
    await use((fields = {}) => createSeat(world, phones, fields));
    if (info.status !== info.expectedStatus) {
      console.log(
        world.pbx.output,
        readFileSync(join(world.portal.dataDir, 'switch/asterisk.log'), 'utf8')
          .replace(/^.*NOTICE.*\n/gm, '')
          .slice(-3000),
      );
    }
    await world.carrier.hangUp();
    await Promise.all(phones.map((phone) => phone.switchOff()));
    expect(world.carrier.refused).toEqual([]);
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
