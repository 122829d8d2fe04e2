import { screen, waitFor } from '@testing-library/react';
import { object, string } from 'yup';
import { pending, renderUi } from '../testing/renderUi';
import { CheckboxField, Form, RadioField, SelectField, SubmitButton, TextField } from '.';

const initialValues = { name: '', address: { zip: '' }, size: '', crate: 'wood', organic: false };
const schema = object({ name: string().required('Enter a name.') });
const options = (...values: string[]) => values.map((value) => ({ value, label: value }));
const field = (label: string) => screen.getByLabelText(label);
const save = () => screen.getByRole('button', { name: 'Save' });
const refusing = (message: string, fields?: object) =>
  jest.fn().mockRejectedValueOnce(Object.assign(new Error(message), { fields }));

function renderForm({ onSubmit = jest.fn(), enabledWhen, readOnly, ...props } = {}) {
  const form = (
    <Form initialValues={initialValues} schema={schema} onSubmit={onSubmit} {...props}>
      <TextField name="name" label="Name" />
      <TextField name="address.zip" label="ZIP" digitsOnly maxLength={5} />
      <SelectField name="size" label="Size" options={options('small', 'large')} />
      <RadioField name="crate" label="Crate" options={options('wood', 'card')} />
      <CheckboxField name="organic" label="Organic" />
      <SubmitButton enabledWhen={enabledWhen}>Save</SubmitButton>
    </Form>
  );
  return { ...renderUi(form, { readOnly }), onSubmit };
}

test('submits what each kind of field holds', async () => {
  const { user, onSubmit } = renderForm();
  await user.type(field('Name'), 'Pear');
  await user.click(field('ZIP'));
  await user.paste('(787) 01-1234');
  await user.selectOptions(field('Size'), 'large');
  await user.click(field('card'));
  await user.click(field('Organic'));
  await user.click(save());
  expect(onSubmit.mock.calls).toEqual([
    [{ name: 'Pear', address: { zip: '78701' }, size: 'large', crate: 'card', organic: true }],
  ]);
});

test('an invalid form is not sent, and the focus goes to what is wrong', async () => {
  const { user, onSubmit } = renderForm();
  await user.click(save());
  await waitFor(() => expect(field('Name')).toHaveFocus());
  expect(field('Name')).toHaveAccessibleDescription('Enter a name.');
  expect(onSubmit).not.toHaveBeenCalled();
});

test("the server's message stands beside its field until that field changes, and the input is kept", async () => {
  const { user } = renderForm({ onSubmit: refusing('Invalid.', { 'address.zip': 'No such ZIP.' }) });
  await user.type(field('Name'), 'Pear{Enter}');
  await waitFor(() => expect(field('ZIP')).toHaveFocus());
  expect(screen.getByRole('alert')).toHaveTextContent('No such ZIP.');

  await user.type(field('Name'), 's');
  expect(field('Name')).toHaveValue('Pears');
  expect(field('ZIP')).toHaveAccessibleDescription('No such ZIP.');
  await user.type(field('ZIP'), '7');
  expect(field('ZIP')).toBeValid();
});

test.each([
  ['no field', undefined, ['Refused.']],
  ['a field that is not on screen', { farm: 'Unknown.' }, ['Refused.']],
  ['fields on and off screen', { farm: 'Unknown.', name: 'Taken.' }, ['Refused.', 'Taken.']],
])('a refusal of %s gets a notice, until the next attempt', async (_, fields, alerts) => {
  const { user } = renderForm({ onSubmit: refusing('Refused.', fields) });
  await user.type(field('Name'), 'Pear{Enter}');
  expect((await screen.findAllByRole('alert')).map((alert) => alert.textContent)).toEqual(alerts);
  expect(field('Name')).toHaveValue('Pear');

  await user.click(save());
  await waitFor(() => expect(screen.queryByRole('alert')).not.toBeInTheDocument());
});

test('is sent once, however often it is submitted while it waits', async () => {
  const answer = pending();
  const { user, onSubmit } = renderForm({ onSubmit: jest.fn(() => answer.promise) });
  await user.type(field('Name'), 'Pear{Enter}{Enter}');
  await user.dblClick(save());
  expect(save()).toHaveAttribute('aria-busy', 'true');
  answer.resolve();
  await waitFor(() => expect(save()).toHaveAttribute('aria-busy', 'false'));
  expect(onSubmit).toHaveBeenCalledTimes(1);
});

test('a button that waits for a change needs a valid one', async () => {
  const { user } = renderForm({ enabledWhen: 'changed', initialValues: { ...initialValues, name: 'Pear' } });
  expect(save()).toBeDisabled();
  await user.type(field('Name'), 's');
  expect(save()).toBeEnabled();
  await user.clear(field('Name'));
  expect(save()).toBeDisabled();
});

test('is disabled for a read-only user', async () => {
  renderForm({ readOnly: true });
  expect(await screen.findByLabelText('Name')).toBeDisabled();
  expect(field('Organic')).toBeDisabled();
  expect(save()).toBeDisabled();
});

test('can be opened to read-only users', async () => {
  const { user, onSubmit } = renderForm({ readOnly: true, allowReadOnly: true });
  await user.type(field('Name'), 'Pear{Enter}');
  expect(onSubmit).toHaveBeenCalledTimes(1);
});
