import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, within } from '@testing-library/react';
import { FailedJobsPage } from './FailedJobsPage';

const given_up_at = '2026-03-08T12:00:00Z';
const mail = {
  id: 'm',
  topic: 'sign_in_mail',
  subject: 'ana@example.com',
  reason: 'Mailbox full',
  given_up_at,
};
const address = { id: 'a', topic: 'emergency_address', subject: '(512) 555-0100', reason: null, given_up_at };

function show(api = {}, options = {}) {
  const list = { data: [mail, address], total: 2 };
  const remove = (id: string) => () => {
    Object.assign(list, { data: list.data.filter((job) => job.id !== id), total: 1 });
    return {};
  };
  return renderScreen(<FailedJobsPage />, {
    api: {
      'GET /v2/failed_jobs': () => list,
      'POST /v2/failed_jobs/m/retry': remove('m'),
      'DELETE /v2/failed_jobs/a': remove('a'),
      ...api,
    },
    ...options,
  });
}

const rowOf = async (name: RegExp) => within(await screen.findByRole('row', { name }));

test('a job says whom it was for and why it failed, and leaves the list when it is run again', async () => {
  const { user } = show();
  const row = await rowOf(/Sign-in mail.*ana@example.com.*Mailbox full/);
  await user.click(row.getByRole('button', { name: 'Run again' }));
  await screen.findByText('The job will run again');
  expect(screen.queryByText('ana@example.com')).toBeNull();
  expect(screen.getByText(/The cause is in the server's log/)).toBeVisible();
});

test('a job that it is too late for stays, with the reason', async () => {
  const { user } = show({ 'POST /v2/failed_jobs/a/retry': () => refusal(409, 'The number is gone.') });
  await user.click((await rowOf(/555-0100/)).getByRole('button', { name: 'Run again' }));
  await screen.findByText('The number is gone.');
  expect(screen.getByText('(512) 555-0100')).toBeVisible();
});

test('dismissing asks first', async () => {
  const { user, callsTo } = show();
  await user.click((await rowOf(/555-0100/)).getByRole('checkbox'));
  await user.click(screen.getByRole('button', { name: 'Dismiss' }));
  const dialog = within(await screen.findByRole('alertdialog'));
  expect(callsTo('DELETE /v2/failed_jobs/a')).toEqual([]);
  await user.click(dialog.getByRole('button', { name: 'Dismiss' }));
  await screen.findByText('Dismissed the job');
  expect(screen.queryByText('(512) 555-0100')).toBeNull();
});

test('read-only staff cannot run one', async () => {
  show({}, { user: { read_only: true } });
  expect((await rowOf(/555-0100/)).getByRole('button', { name: 'Run again' })).toBeDisabled();
});
