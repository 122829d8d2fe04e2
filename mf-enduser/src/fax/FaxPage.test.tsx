import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { FaxPage } from './FaxPage';

const line = {
  id: 'main',
  number_display: '(512) 555-0142',
  inbox: 1,
  unread: 1,
  sent: 1,
  trash: 0,
  can_send: true,
};
const base = {
  phone_line_id: 'main',
  created_at: '2026-03-01T04:30:00Z',
  content_type: 'image/tiff',
  pages: 2,
};
const received = {
  ...base,
  id: 'in',
  direction: 'inbound',
  from_name: 'Ada',
  from_number: null,
  unread: true,
};
const failed = {
  ...base,
  id: 'out',
  direction: 'outbound',
  to_number: '+4532123456',
  delivery_status: 'failed',
  failure_reason: 'The number was busy.',
};
const path = '/v2/phone_lines/main/fax/messages';

const renderPage = (api = {}, url = '/fax/all') =>
  renderScreen(<FaxPage />, {
    url,
    user: { entity: 'customer' },
    api: {
      'GET /v2/fax/folders': pageOf([line]),
      'GET /v2/fax/messages': pageOf([received, failed]),
      'GET /v2/contacts': pageOf([{ id: 'max', name: 'Max', phone_number: '+12125550100' }]),
      ...api,
    },
  });

test('says why a fax failed', async () => {
  renderPage();
  expect(await screen.findByRole('listitem', { name: 'Fax to +4532123456' })).toHaveTextContent(
    /Failed.*The number was busy/,
  );
});

const waiting = {
  ...failed,
  delivery_status: 'queued',
  failure_reason: null,
  attempt: 2,
  next_attempt_at: '2026-03-01T04:35:00Z',
  mailed_by: 'ada@mail.example',
};

test('a fax that waits says for which attempt, and can be cancelled', async () => {
  let fax: object = waiting;
  const { user } = renderPage({
    'GET /v2/fax/messages': () => pageOf([fax]),
    [`POST ${path}/out/cancel`]: () =>
      (fax = { ...waiting, delivery_status: 'cancelled', next_attempt_at: null }),
  });
  const row = await screen.findByRole('listitem', { name: 'Fax to +4532123456' });
  expect(row).toHaveTextContent(/By e-mail from ada@mail.example.*busy. Attempt 2 of 4 is due .*:35/);
  await user.click(within(row).getByRole('button', { name: /^Cancel sending/ }));
  expect(await within(row).findByText('Cancelled')).toBeVisible();
  expect(row).not.toHaveTextContent(/Attempt|Cancel sending/);
});

test('a cancel that comes too late says so', async () => {
  const { user } = renderPage({
    'GET /v2/fax/messages': pageOf([waiting]),
    [`POST ${path}/out/cancel`]: refusal(409, 'This fax is already being sent.'),
  });
  await user.click(await screen.findByRole('button', { name: /^Cancel sending/ }));
  expect(await screen.findByText('This fax is already being sent.')).toBeVisible();
});

test('a link opens a fax, which is marked as read and shown page by page', async () => {
  const { user, callsTo } = renderPage(
    { 'POST /v2/links': ({ body }) => ({ url: body.path }), [`PUT ${path}/in`]: received },
    '/fax/all?fax=in',
  );
  await user.click(within(await screen.findByRole('dialog')).getByRole('button', { name: 'Next page' }));
  expect(await screen.findByRole('img', { name: 'Page 2 of 2' })).toHaveAttribute(
    'src',
    `${path}/in/image?page=2`,
  );
  expect(callsTo(`PUT ${path}/in`)).toMatchObject([{ body: { unread: false } }]);
});

test('Compose suggests contacts, needs a file that is small enough, and keeps what the server refuses', async () => {
  const answer = jest
    .fn()
    .mockReturnValueOnce(refusal(422, 'No.', { file: 'It is damaged.' }))
    .mockReturnValue(failed);
  const { user, callsTo } = renderPage({ [`POST ${path}`]: answer });
  await screen.findByRole('list', { name: 'Messages' });
  await user.click(screen.getByRole('button', { name: 'Compose' }));
  const dialog = within(await screen.findByRole('dialog'));
  const send = dialog.getByRole('button', { name: 'Send' });
  await user.type(dialog.getByLabelText('To'), 'ma');
  await user.click(await dialog.findByRole('option', { name: /Max/ }));
  expect(send).toBeDisabled();

  await user.upload(
    dialog.getByLabelText('Document'),
    new File([new Uint8Array(10 * 1024 * 1024 + 1)], 'large.pdf'),
  );
  expect(await dialog.findByText('This file is larger than 10 MB')).toBeVisible();
  const file = new File(['Hello'], 'letter.txt');
  await user.upload(dialog.getByLabelText('Document'), file);
  await waitFor(() => expect(send).toBeEnabled());
  await user.click(send);
  expect(await dialog.findByText('It is damaged.')).toBeVisible();

  await user.click(send);
  await waitFor(() => expect(screen.getByRole('link', { name: 'Sent 1' })).toHaveAttribute('aria-current'));
  const { query, body } = callsTo(`POST ${path}`)[1];
  expect(Object.fromEntries(query)).toEqual({ to: '(212) 555-0100', file_name: 'letter.txt' });
  expect(body).toBe(file);
});

test('without web fax, Compose is off and the page says whom to ask', async () => {
  renderPage({ 'GET /v2/fax/folders': pageOf([{ ...line, can_send: false }]) });
  expect(await screen.findByText(/ask Acme Voice to turn on web fax/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Compose' })).toBeDisabled();
});

test('a suspended customer is told why they cannot send', async () => {
  renderPage({ 'GET /v2/fax/folders': pageOf([{ ...line, can_send: false, account_inactive: true }]) });
  expect(await screen.findByText(/While your account is suspended/)).toBeVisible();
  expect(screen.getByRole('button', { name: 'Compose' })).toBeDisabled();
});
