import { act, screen, waitFor, within } from '@testing-library/react';
import { useState } from 'react';
import { renderUi } from '../../testing/renderUi';
import { SelectField, TextField } from '../fields';
import { SubmitButton } from '../SubmitButton';
import { RecordForm } from './RecordForm';

const sizes = [
  { value: 's', label: 'Small' },
  { value: 'm', label: 'Medium' },
  { value: 'l', label: 'Large' },
];

function renderPlan() {
  const stored = { name: 'Basic', seats: 5, size: 's' };
  const sent: object[] = [];
  const update = async ({ if_unchanged, ...changes }) => {
    sent.push({ ...changes, if_unchanged });
    if (Object.keys(if_unchanged).some((field) => stored[field] !== if_unchanged[field]))
      throw Object.assign(new Error('Changed.'), { current: { ...stored } });
    return { ...Object.assign(stored, changes) };
  };
  const screenState = { refresh: () => {} };
  function Plan() {
    const [record, setRecord] = useState({ ...stored });
    screenState.refresh = () => setRecord({ ...stored });
    return (
      <RecordForm
        record={record}
        valuesOf={(plan) => ({ ...plan, seats: String(plan.seats) })}
        bodyOf={(values) => ({ ...values, name: values.name.trim(), seats: Number(values.seats) })}
        onUpdate={update}
      >
        <TextField name="name" label="Name" />
        <TextField name="seats" label="Seats" />
        <SelectField name="size" label="Size" options={sizes} />
        <SubmitButton>Save</SubmitButton>
      </RecordForm>
    );
  }
  const { user } = renderUi(<Plan />);
  const press = (name: string) => user.click(screen.getByRole('button', { name }));
  return { user, press, stored, sent, refresh: () => act(screenState.refresh) };
}

test("only what was edited is sent, and then the form shows the other person's change too", async () => {
  const { user, press, stored, sent } = renderPlan();
  await user.type(screen.getByLabelText('Name'), ' Plus ');
  stored.seats = 40;
  await press('Save');

  await waitFor(() => expect(screen.getByLabelText('Seats')).toHaveValue('40'));
  expect(sent).toEqual([{ name: 'Basic Plus', if_unchanged: { name: 'Basic' } }]);
  expect(screen.getByLabelText('Name')).toHaveValue('Basic Plus');
});

test.each([
  ['Keep mine', 'l'],
  ['Keep theirs', 'm'],
])('a clash shows both values and holds the form until "%s"', async (choice, size) => {
  const { user, press, stored, refresh } = renderPlan();
  await user.selectOptions(screen.getByLabelText('Size'), 'Large');
  await user.type(screen.getByLabelText('Name'), '!');
  stored.size = 'm';
  refresh();
  await press('Save');

  const clash = within(await screen.findByRole('alert')).getByRole('group', { name: 'Size' });
  expect(clash).toHaveTextContent(/Their valueMedium.*Your valueLarge/);
  expect(screen.getByRole('button', { name: 'Save' })).toBeDisabled();
  expect(stored.name).toBe('Basic');

  await press(choice);
  expect(screen.queryByRole('alert')).toBeNull();
  await press('Save');
  await waitFor(() => expect(stored).toEqual({ name: 'Basic!', seats: 5, size }));
});

test('a form without changes follows the record', async () => {
  const { stored, refresh } = renderPlan();
  stored.seats = 40;
  refresh();
  await waitFor(() => expect(screen.getByLabelText('Seats')).toHaveValue('40'));
});

test('a second save builds on the first, before the record has been read again', async () => {
  const { user, press, sent } = renderPlan();
  for (const count of [1, 2]) {
    await user.type(screen.getByLabelText('Seats'), '0');
    await press('Save');
    await waitFor(() => expect(sent).toHaveLength(count));
  }
  expect(sent[1]).toEqual({ seats: 500, if_unchanged: { seats: 50 } });
});
