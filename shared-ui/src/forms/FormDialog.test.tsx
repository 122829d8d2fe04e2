import { screen, waitFor } from '@testing-library/react';
import { useState } from 'react';
import { Button } from '../core';
import { pending, renderUi } from '../testing/renderUi';
import { Form, FormDialog, TextField } from '.';

const button = (name: string) => screen.getByRole('button', { name });
const dialogCloses = () => waitFor(() => expect(screen.queryByRole('dialog')).not.toBeInTheDocument());

/** Fills in a dialog that was opened from inside another form, which has a field of the same name. */
async function fillDialog(onSubmit) {
  const submitOuter = jest.fn();
  function Order() {
    const [isOpen, setOpen] = useState(false);
    return (
      <Form initialValues={{ name: 'Pears' }} onSubmit={submitOuter}>
        <TextField name="name" label="Order" />
        <Button onClick={() => setOpen(true)}>Add farm</Button>
        {isOpen && (
          <FormDialog
            title="New farm"
            initialValues={{ name: '' }}
            onSubmit={onSubmit}
            onClose={() => setOpen(false)}
          >
            <TextField name="name" label="Farm" />
          </FormDialog>
        )}
      </Form>
    );
  }
  const { user } = renderUi(<Order />);
  await user.click(button('Add farm'));
  await waitFor(() => expect(screen.getByLabelText('Farm')).toHaveFocus());
  await user.keyboard('Hill');
  return { user, submitOuter };
}

test('saves and closes, and leaves the form that opened it alone', async () => {
  const onSubmit = jest.fn(async () => null);
  const { user, submitOuter } = await fillDialog(onSubmit);
  await user.click(button('Save'));
  await dialogCloses();
  expect(onSubmit.mock.calls).toEqual([[{ name: 'Hill' }]]);
  expect(submitOuter).not.toHaveBeenCalled();
  expect(screen.getByLabelText('Order')).toHaveValue('Pears');
});

test('stays open with its input when it is refused', async () => {
  const { user } = await fillDialog(() => Promise.reject(new Error('The farm is sold.')));
  await user.click(button('Save'));
  expect(await screen.findByRole('alert')).toHaveTextContent('The farm is sold.');
  expect(screen.getByLabelText('Farm')).toHaveValue('Hill');
});

test('a second Escape closes it, sends nothing, and gives the focus back', async () => {
  const onSubmit = jest.fn();
  const { user } = await fillDialog(onSubmit);
  await user.keyboard('{Escape}');
  expect(button('Close')).toHaveFocus();
  await user.keyboard('{Escape}');
  await dialogCloses();
  expect(onSubmit).not.toHaveBeenCalled();
  await waitFor(() => expect(button('Add farm')).toHaveFocus());
});

test('a refusal that arrives after it was closed is still shown', async () => {
  const answer = pending();
  const { user } = await fillDialog(() => answer.promise);
  await user.click(button('Save'));
  await user.click(button('Cancel'));
  answer.reject(new Error('The farm is sold.'));
  expect(await screen.findByText('The farm is sold.')).toBeInTheDocument();
});
