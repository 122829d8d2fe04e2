import { confirmedSettings } from '@patchbay/shared-api/rules';
import { sql } from 'kysely';
import { noCarrier } from '../../numbers/carrier/noCarrier';
import { startTestServer } from '../../testing/testServer';
import { withLine } from '../testing/withLine';

const bare = await startTestServer();
const equipped = await startTestServer({
  env: { PATCHBAY_TRANSCRIPTION_URL: 'https://speech.example/v1', PATCHBAY_FAX_DOMAIN: 'fax.example' },
});
const withoutCarrier = await startTestServer({ carrier: noCarrier });
const notices = { notify_by_email: true, emails: ['ana@customer.example'], phones: ['2125550100'] };

/** A line as an upgrade leaves one that had every such setting on. */
async function upgraded(server) {
  const partner = await withLine(server);
  await partner.transact(async (tx) => {
    await sql`update voicemail_boxes set notify_by_email = true, emails = '{ana@customer.example}', transcription = true`.execute(
      tx,
    );
    await sql`update phone_lines set features = features || '{"sms": true}', outgoing_fax_email2fax = true, sip_media_handling = 'bypass'`.execute(
      tx,
    );
    await sql`update phone_lines set unconfirmed_settings = settings_to_confirm(phone_lines)`.execute(tx);
  });
  return {
    ...partner,
    box: `/v2/phone_lines/${partner.line.id}/voicemail`,
    waiting: async () => (await partner.read()).unconfirmed_settings,
    confirm: (body) => partner.staff.send('POST', '/v2/phone_lines/confirm', body),
  };
}

describe('a provider', () => {
  test('is told to staff and to customers', async () => {
    const { staff, signInAs, line } = await withLine(equipped);
    const owner = await signInAs({ customer_id: line.customer_id });
    const states = {
      e911_update: 'simulated',
      sms: 'needs_sender',
      transcription: 'ready',
      email_to_fax: 'ready',
    };
    expect(await owner.get('/v2/providers')).toEqual(states);
    await staff.put('/v2/partner/sms_sender', { number: '5125550100' });
    expect(await owner.get('/v2/providers')).toEqual({ ...states, sms: 'simulated' });
  });

  test('is missing until it is set up', async () => {
    const { staff } = await withoutCarrier.addPartner();
    expect(new Set(Object.values(await staff.get('/v2/providers')))).toEqual(new Set(['missing']));
  });

  test.each([
    ['notify_by_sms', /under Providers/],
    ['transcription', /PATCHBAY_TRANSCRIPTION_URL/],
    ['outgoing_fax_email2fax', /PATCHBAY_FAX_DOMAIN/],
  ])('that is missing keeps %s from being switched on, and says what to set up', async (field, advice) => {
    const { staff, url, line, read } = await withLine(bare);
    const [path, others] = field.includes('fax')
      ? [url, {}]
      : [`/v2/phone_lines/${line.id}/voicemail`, notices];
    const { body } = await staff.send('PUT', path, { ...others, [field]: true });
    expect(body).toMatchObject({ status: 409, errors: { [field]: expect.stringMatching(advice) } });
    expect(await read()).toMatchObject({
      outgoing_fax_email2fax: false,
      voicemail: { emails: [], [field.includes('fax') ? 'transcription' : field]: false },
    });
  });

  test('of SMS does not let a customer text from a line that is not allowed to', async () => {
    const { staff, signInAs, line } = await withLine(equipped);
    await staff.put('/v2/partner/sms_sender', { number: '5125550100' });
    const owner = await signInAs({ customer_id: line.customer_id });
    const answer = await owner.send('PUT', `/v2/phone_lines/${line.id}/voicemail`, {
      ...notices,
      notify_by_sms: true,
    });
    expect(answer.status).toBe(403);
  });
});

describe('a setting that was on before it could act', () => {
  test('still waits after a program has saved it again', async () => {
    const { staff, url, box, waiting } = await upgraded(bare);
    await staff.put(url, {
      features: { sms: true, e911_update: true },
      outgoing_fax_email2fax: true,
      sip_media_handling: 'bypass',
    });
    await staff.put(box, { transcription: true });
    expect(await waiting()).toEqual(confirmedSettings);
  });

  test('waits no longer once it is switched off', async () => {
    const { staff, url, box, waiting } = await upgraded(bare);
    await staff.put(box, { transcription: false });
    await staff.put(url, { features: { sms: false }, sip_media_handling: 'default' });
    await staff.put(url, { sip_media_handling: 'bypass' });
    expect(await waiting()).toEqual(['e911_update', 'email_to_fax']);
  });

  test('is confirmed on one line, which is audited', async () => {
    const { confirm, waiting, line, staff } = await upgraded(equipped);
    expect((await confirm({ setting: 'transcription', line_id: line.id })).body).toEqual({
      confirmed: 1,
      remaining: 0,
    });
    expect(await waiting()).not.toContain('transcription');
    const { data } = await staff.get(`/v2/audit_log?resource_id=${line.id}&limit=1`);
    expect(JSON.stringify(data)).toMatch(/Waiting to be confirmed.*Transcription/);
  });

  test("is listed, and confirmed on all of a reseller's lines and on no other's", async () => {
    const [own, other] = [await upgraded(bare), await upgraded(bare)];
    const { data } = await own.staff.get('/v2/phone_lines/unconfirmed');
    const { id, label, customer_name } = own.line;
    expect(data).toEqual(
      confirmedSettings.map((setting) => ({ setting, count: 1, lines: [{ id, label, customer_name }] })),
    );

    expect((await own.confirm({ setting: 'e911_update' })).body).toEqual({ confirmed: 1, remaining: 0 });
    expect([await own.waiting(), await other.waiting()]).toEqual([
      confirmedSettings.slice(1),
      confirmedSettings,
    ]);
  });

  test('cannot be confirmed in vain', async () => {
    const { confirm, waiting } = await upgraded(bare);
    expect((await confirm({ setting: 'transcription' })).status).toBe(409);
    expect(await waiting()).toContain('transcription');
  });
});
