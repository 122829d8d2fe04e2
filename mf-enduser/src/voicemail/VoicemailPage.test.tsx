import { pageOf, refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { VoicemailPage } from './VoicemailPage';

const lines = [
  { id: 'main', label: '(512) 555-0142', inbox: 2, unread: 1, trash: 1 },
  { id: 'back', label: 'Back Office · 102', inbox: 3, unread: 0, trash: 0 },
];
const base = { phone_line_id: 'main', created_at: '2026-03-01T04:30:00Z', duration: 65, unread: false };
const ada = { ...base, id: 'ada', from_name: 'Ada', from_number: '+12125550100', unread: true };
const withheld = { ...base, id: 'withheld', from_name: null, from_number: null };
const list = 'GET /v2/voicemail/messages';
const path = '/v2/phone_lines/main/voicemail/messages';

const renderPage = (api = {}, url = '/voicemail/all') =>
  renderScreen(<VoicemailPage />, {
    url,
    user: { entity: 'customer' },
    api: { 'GET /v2/voicemail/folders': pageOf(lines), [list]: pageOf([ada, withheld]), ...api },
  });

test('counts the folders of all lines, or of the one that is chosen', async () => {
  const { user, callsTo } = renderPage();
  expect(await screen.findByRole('listitem', { name: 'Ada' })).toHaveTextContent(
    /Unread.*\(212\) 555-0100.*1:05/,
  );
  expect(screen.getByRole('link', { name: 'Inbox 5' })).toHaveAttribute('aria-current');

  await user.selectOptions(screen.getByLabelText('Line'), '(512) 555-0142 · 1 unread');
  expect(screen.getByRole('link', { name: 'Inbox 2' })).toBeVisible();
  await user.click(screen.getByRole('link', { name: 'Trash 1' }));
  expect(await screen.findByRole('button', { name: 'Restore' })).toBeDisabled();
  expect(Object.fromEntries(callsTo(list).at(-1).query)).toMatchObject({
    phone_line_id: 'main',
    status: 'deleted',
  });
});

test('marks a message as read when it begins to play', async () => {
  const { user, callsTo } = renderPage({ 'POST /v2/links': { url: '/signed' }, [`PUT ${path}/ada`]: ada });
  await user.click(await screen.findByRole('button', { name: 'Play voicemail from Ada' }));
  const player = await screen.findByLabelText('voicemail from Ada');
  expect(callsTo(`PUT ${path}/ada`)).toEqual([]);
  fireEvent.play(player);
  await waitFor(() => expect(callsTo(`PUT ${path}/ada`)).toMatchObject([{ body: { unread: false } }]));
});

test('a message that could not be deleted is named, and stays selected', async () => {
  const { user } = renderPage({
    [`DELETE ${path}/ada`]: null,
    [`DELETE ${path}/withheld`]: refusal(404, 'No such voicemail message.'),
  });
  await user.click(await screen.findByRole('checkbox', { name: 'Select all' }));
  await user.click(screen.getByRole('button', { name: 'Delete' }));
  expect(await screen.findByText('Unknown caller: No such voicemail message.')).toBeVisible();
  expect(screen.getByText('1 selected')).toBeVisible();
});

test('forwards only to what is an address', async () => {
  const forward = `POST ${path}/ada/forward`;
  const { user, callsTo } = renderPage({ [forward]: null });
  await user.click(await screen.findByRole('checkbox', { name: 'Select Ada' }));
  await user.click(screen.getByRole('button', { name: 'Forward' }));
  const dialog = within(await screen.findByRole('dialog'));
  await user.type(dialog.getByLabelText('E-mail address'), 'max');
  await user.click(dialog.getByRole('button', { name: 'Forward' }));
  expect(await dialog.findByText(/Enter an e-mail address/)).toBeVisible();

  await user.type(dialog.getByLabelText('E-mail address'), '@mail.example');
  await user.click(dialog.getByRole('button', { name: 'Forward' }));
  expect(await screen.findByText('1 message is on its way')).toBeVisible();
  expect(callsTo(forward)).toMatchObject([{ body: { email: 'max@mail.example' } }]);
});

test('a forward that fails keeps its text, and a second try sends only what is left', async () => {
  const second = jest.fn().mockReturnValueOnce(refusal(503, 'The database is away.')).mockReturnValue(null);
  const { user, callsTo } = renderPage({
    [`POST ${path}/ada/forward`]: null,
    [`POST ${path}/withheld/forward`]: second,
  });
  await user.click(await screen.findByRole('checkbox', { name: 'Select all' }));
  await user.click(screen.getByRole('button', { name: 'Forward' }));
  const dialog = within(await screen.findByRole('dialog'));
  await user.type(dialog.getByLabelText('E-mail address'), 'max@mail.example');
  await user.click(dialog.getByRole('button', { name: 'Forward' }));

  expect(await dialog.findByRole('alert')).toHaveTextContent('The database is away.');
  expect(dialog.getByLabelText('E-mail address')).toHaveValue('max@mail.example');
  await user.click(dialog.getByRole('button', { name: 'Forward' }));
  await screen.findByText('2 messages are on their way');
  expect(callsTo(`POST ${path}/ada/forward`)).toHaveLength(1);
});

test('tells a failure, a search without a match and an empty folder apart', async () => {
  const answer = jest.fn().mockReturnValueOnce(refusal(429, 'Too fast.')).mockReturnValue(pageOf([]));
  const { user } = renderPage({ [list]: answer }, '/voicemail/inbox?q=zed');
  await user.click(await screen.findByRole('button', { name: 'Retry' }));
  await user.click(await screen.findByRole('button', { name: 'Clear search' }));
  expect(await screen.findByText('There are currently no voicemail messages in this folder.')).toBeVisible();
  expect(screen.getByRole('searchbox')).toHaveValue('');
});
