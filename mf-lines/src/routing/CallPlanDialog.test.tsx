import { getCallPlan } from '@patchbay/shared-api';
import { refusal, renderScreen } from '@patchbay/shared-platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { CallPlanDialog } from './CallPlanDialog';

const get = 'GET /v2/phone_lines/l1/call_plan';
const lines = [{ id: 'l1', number: '+15125550142' }];

async function ask(answer, from, options = {}) {
  const { user } = renderScreen(
    <CallPlanDialog
      name="(512) 555-0142"
      planFor={(caller) => getCallPlan({ line_id: 'l1', ...caller })}
      onClose={() => {}}
    />,
    {
      api: { [get]: answer },
      ...options,
    },
  );
  const field = await screen.findByLabelText("Caller's number");
  if (from) await user.type(field, from);
  await user.click(screen.getByRole('button', { name: 'Show the steps' }));
}

test('a plan is told step by step, with the settings that it passes over', async () => {
  const dial = { type: 'dial', line_id: 'l1' };
  const steps = [
    {
      ...dial,
      reason: 'ring',
      timeout_s: 25,
      targets: [{ line: lines[0].number }],
      on: { no_answer: 1, busy: 2, offline: 2 },
    },
    {
      ...dial,
      reason: 'forward',
      forwards: [{ to: '+12125550100', always: false }],
      timeout_s: 60,
      targets: [{ number: '+12125550100' }],
      on: {},
    },
    { type: 'voicemail', reason: 'unanswered', line_id: 'l1' },
  ];
  const notes = [{ reason: 'international', line_id: 'l1', number: '+442079460123' }];
  await ask({ record: true, steps, notes, lines, extensions: [] }, '3125550100');

  const items = within(await screen.findByRole('list', { name: 'Steps' })).getAllByRole('listitem');
  expect(items).toHaveLength(3);
  expect(items[0]).toHaveTextContent('The phones of (512) 555-0142 ring for 25 seconds.');
  expect(items[0]).toHaveTextContent('If it is busy or offline, go to step 3.');
  expect(items[1]).toHaveTextContent('The call is forwarded to (212) 555-0100.');
  expect(items[2]).toHaveTextContent('The voicemail of (512) 555-0142 takes a message.');
  expect(screen.getByText('The call is recorded.')).toBeInTheDocument();
  expect(screen.getByText(/to \+442079460123, because international calling is off/)).toBeInTheDocument();
});

test('read-only staff can ask too, and no number means an anonymous caller', async () => {
  const steps = [{ type: 'reject', reason: 'anonymous', line_id: 'l1', code: 433 }];
  await ask({ record: false, steps, notes: [], lines, extensions: [] }, '', { user: { read_only: true } });
  expect(await screen.findByText(/blocks anonymous calls. The call is refused./)).toBeInTheDocument();
  expect(screen.getByText(/^When a caller who hides their number calls/)).toBeInTheDocument();
});

test('what is not a number is explained beside the field', async () => {
  await ask(() => refusal(422, 'Refused.', { from: 'Must be a phone number.' }), '12');
  await waitFor(() =>
    expect(screen.getByLabelText("Caller's number")).toHaveAccessibleDescription(/Must be a phone number/),
  );
});
