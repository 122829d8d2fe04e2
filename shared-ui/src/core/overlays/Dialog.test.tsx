import { screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { renderUi } from '../../testing/renderUi';
import { Dialog } from './Dialog';

function Row() {
  const [isOpen, setOpen] = useState(false);
  const [isDeleted, setDeleted] = useState(false);
  const remove = () => {
    setOpen(false);
    setTimeout(() => setDeleted(true), 20);
  };
  return (
    <main tabIndex={-1}>
      {!isDeleted && <button onClick={() => setOpen(true)}>Edit</button>}
      {isOpen && (
        <Dialog title="Edit" onClose={() => setOpen(false)} footer={<button onClick={remove}>Delete</button>}>
          <form>
            <input aria-label="Name" />
          </form>
        </Dialog>
      )}
    </main>
  );
}

async function open() {
  renderUi(<Row />);
  await userEvent.click(screen.getByRole('button', { name: 'Edit' }));
  await waitFor(() => expect(screen.getByLabelText('Name')).toHaveFocus());
}

test('Escape closes it, and the focus goes back to its button', async () => {
  await open();
  await userEvent.keyboard('{Escape}');
  await waitFor(() => expect(screen.getByRole('button', { name: 'Edit' })).toHaveFocus());
});

test('Escape does not drop what was typed', async () => {
  await open();
  await userEvent.keyboard('Ada{Escape}');
  expect(screen.getByLabelText('Name')).toHaveValue('Ada');
});

test('the page takes the focus when the button is gone', async () => {
  await open();
  await userEvent.click(screen.getByRole('button', { name: 'Delete' }));
  await waitFor(() => expect(screen.getByRole('main')).toHaveFocus());
});
