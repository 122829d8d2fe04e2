import { withMailbox } from '../messages/testing/messages';
import { freshEmail } from '../testing/fixtures';
import { startTestServer } from '../testing/testServer';

const server = await startTestServer();
const subjectsTo = async (email: string) => (await server.mailTo(email)).map(({ subject }) => subject).sort();

async function withSpanishCustomer() {
  const mailbox = await withMailbox(server);
  await mailbox.staff.put(`/v2/customers/${mailbox.line.customer_id}`, { language: 'es' });
  const { identity, email } = await mailbox.owner.get('/v2/me');
  return { ...mailbox, email, settings: `/v2/ext/user/${identity}/settings` };
}

test("an end user has their customer's language until they choose one", async () => {
  const { owner, settings } = await withSpanishCustomer();
  expect((await owner.get('/v2/me')).language).toBe('es');
  expect((await owner.send('POST', settings, { language: 'fr' })).status).toBe(422);
  await owner.post(settings, { language: 'en' });
  expect((await owner.get('/v2/me')).language).toBe('en');
  await owner.post(settings, { language: null });
  expect((await owner.get('/v2/me')).language).toBe('es');
});

test("a password link is in its user's language", async () => {
  const { email } = await withSpanishCustomer();
  await server.client().post('/v2/auth/forgot-password', { email });
  expect(await subjectsTo(email)).toEqual([expect.stringMatching(/^Restablezca su contraseña/)]);
});

test("mail about a message is in its reader's language, or else the customer's", async () => {
  const { staff, owner, line, box, leave, deliver, email, settings } = await withSpanishCustomer();
  const other = freshEmail();
  await owner.post(settings, { language: 'en' });
  await staff.put(box, { notify_by_email: true, emails: [other, email] });
  await staff.put(`/v2/customers/${line.customer_id}/phone_lines/${line.id}`, {
    fax_emails: [other],
    incoming_fax_notify_by_email: true,
  });
  await deliver();
  await owner.post(`${box}/messages/${await leave()}/forward`, { email: other });

  const caller = 'Max Planck, (212) 555-0100';
  expect(await subjectsTo(email)).toEqual([`Voicemail from ${caller}`]);
  expect(await subjectsTo(other)).toEqual([
    `Fax de ${caller}`,
    `Mensaje de voz de ${caller}`,
    `RV: Mensaje de voz de ${caller}`,
  ]);
});

test("staff's mail follows their own choice, or else their colleagues', and never the customers' default", async () => {
  const { staff, add, signInAs } = await withMailbox(server);
  const [operations, invited, english] = [freshEmail(), freshEmail(), freshEmail()];
  await staff.put('/v2/partner/settings', {
    default_language: 'es',
    notification_emails: [operations, english],
    notification_events: ['new_customer'],
  });
  await add.customer();
  expect(await subjectsTo(operations)).toEqual(['New customer: Ada Núñez']);

  await signInAs({ email: english, language: 'en' });
  for (const language of ['es', 'es']) await signInAs({ language });
  await add.customer();
  await staff.post('/v2/partner/users', { email: invited, first_name: 'Ana', last_name: 'Ruiz' });
  expect(await subjectsTo(operations)).toContain('Cliente nuevo: Ada Núñez');
  expect(await subjectsTo(english)).toEqual(['New customer: Ada Núñez', 'New customer: Ada Núñez']);
  expect(await server.mailTo(invited)).toMatchObject([
    {
      subject: expect.stringMatching(/^Le damos/),
      text: expect.stringContaining('&language=es'),
      language: 'es',
    },
  ]);
});
