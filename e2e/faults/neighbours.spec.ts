import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { farCornerWorkbook } from '../../server/src/imports/testing/workbooks';
import { pdfOf } from '../../server/src/messages/testing/documents';
import { street } from '../../server/src/testing/fixtures';
import { patchbay } from '../support/command';
import { Api, call } from './support/Api';
import { createReseller, email, newPostgresDatabase, password, test } from './support/installation';
import { startStallingMailServer } from './support/stallingMailServer';

const switchToken = 'the-token-of-the-switch-in-the-fault-run';
const patienceMs = 5000;

test("one reseller's worst files and stalled mail delay no other reseller", async ({ serve }) => {
  const mail = await startStallingMailServer();
  const portal = await serve({
    DATABASE_URL: await newPostgresDatabase(),
    NODE_OPTIONS: '--max-old-space-size=1536',
    SMTP_URL: mail.url,
    PATCHBAY_MAIL_FROM: 'portal@mail.example',
    PATCHBAY_SWITCH_TOKEN: switchToken,
  });
  const neighbour = 'bo@quiet.example';
  await createReseller(portal);
  await patchbay(
    ['partner', 'create', '--name', 'Quiet', '--email', neighbour, '--password-stdin'],
    portal.env,
    {
      input: password,
    },
  );
  const rival = await Api.signIn(portal);
  const { body: session } = await call(portal, 'POST', '/auth', { body: { email: neighbour, password } });

  const addCustomer = (fields: object) =>
    rival.send('POST', '/v2/customers', { first_name: 'A', last_name: 'B', ...fields });
  const customer = await addCustomer({ email: `faxes.${email}`, portal_access: false });
  await rival.send('POST', `/v2/customers/${customer.id}/addresses`, street);
  await rival.send('POST', '/v2/imports/numbers', 'number\n5125550142');
  const [number] = await rival.listAll('/v2/phone_numbers');
  const line = await rival.send('POST', `/v2/customers/${customer.id}/phone_lines`, {
    primary_number_id: number.id,
    mode: 'fax',
  });

  const request = (path: string, token: string, file?: Buffer) =>
    fetch(portal.url + path, {
      method: file ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/octet-stream' },
      body: file,
    });
  const fax = (file: Buffer) =>
    request(`/v2/phone_lines/${line.id}/fax/messages?to=2125550100`, rival.token, file);

  /** From the start of the rival's work to its end, the neighbour is served. */
  async function meanwhile(work: () => Promise<void>) {
    const mailsBefore = mail.delivered.length;
    let isOver = false;
    const working = work().finally(() => (isOver = true));
    const browsing = async () => {
      do {
        const began = Date.now();
        expect((await call(portal, 'GET', '/v2/customers', { token: session.access_token })).status).toBe(
          200,
        );
        expect(Date.now() - began).toBeLessThan(patienceMs);
        await sleep(50);
      } while (!isOver);
    };
    const resetting = () =>
      Promise.all([
        call(portal, 'POST', '/v2/auth/forgot-password', { body: { email: neighbour } }),
        expect
          .poll(() => mail.delivered.slice(mailsBefore), { timeout: patienceMs, intervals: [50] })
          .toContain(neighbour),
      ]);
    await Promise.all([working, browsing(), sleep(100).then(resetting)]);
  }

  await test.step('a text fax of one word of 200,000 letters', () =>
    meanwhile(async () => {
      expect((await fax(Buffer.alloc(200_000, 'x'))).status).toBe(201);
      const { commands } = await (await request('/switch/v1/commands', switchToken)).json();
      const pdf = await request(`/switch/v1/media/${commands[0].media_id}?as=pdf`, switchToken);
      expect((await pdf.text()).match(/\/Type \/Page\b/g)).toHaveLength(40);
    }));

  await test.step("a workbook with a value in a sheet's last cell", () =>
    meanwhile(async () => {
      const preview = await request('/v2/imports/numbers?dry_run=true', rival.token, farCornerWorkbook());
      expect(await preview.json()).toMatchObject({ errors: [{ row: 1_048_576 }] });
    }));

  const longPdf = pdfOf(50_000);
  await test.step('a PDF of 50,000 pages', () =>
    meanwhile(async () => {
      expect((await (await fax(longPdf)).json()).detail).toContain('500 pages at most');
    }));

  await test.step('four welcome mails on which the mail server stalls', async () => {
    for (const name of ['a', 'b', 'c', 'd'])
      await addCustomer({ email: `${name}@stalled.example`, portal_access: true });
    await expect.poll(() => mail.stalled.length).toBeGreaterThan(0);
    await meanwhile(() => sleep(500));
  });
  mail.close();
});
