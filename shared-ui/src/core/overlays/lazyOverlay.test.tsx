import { screen } from '@testing-library/react';
import { useState } from 'react';
import { renderUi } from '../../testing/renderUi';
import { Dialog } from './Dialog';
import { lazyOverlay } from './lazyOverlay';

const Farm = ({ onClose }) => <Dialog title="Farm" onClose={onClose} />;

function renderOpener(fetch) {
  const Overlay = lazyOverlay(fetch);
  function Opener() {
    const [isOpen, setOpen] = useState(false);
    return (
      <>
        <button onClick={() => setOpen(true)}>Open</button>
        {isOpen && <Overlay onClose={() => setOpen(false)} />}
      </>
    );
  }
  const { user } = renderUi(<Opener />);
  return { user, open: () => user.click(screen.getByText('Open')) };
}

afterEach(() => jest.restoreAllMocks());

test('fetches its code when first opened, and only then', async () => {
  const fetch = jest.fn(async () => Farm);
  const { user, open } = renderOpener(fetch);
  expect(fetch).not.toHaveBeenCalled();
  await open();
  await user.click(await screen.findByRole('button', { name: 'Close' }));
  await open();
  await screen.findByRole('dialog', { name: 'Farm' });
  expect(fetch).toHaveBeenCalledTimes(1);
});

test('a failed fetch says why, and opening it again tries again', async () => {
  const { open } = renderOpener(
    jest.fn().mockRejectedValueOnce(new Error('Offline.')).mockResolvedValue(Farm),
  );
  await open();
  await screen.findByText('Offline.');
  await open();
  expect(await screen.findByRole('dialog', { name: 'Farm' })).toBeVisible();
});

test('a failure to render says why and keeps the page, and opening it again tries again', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  let isBroken = true;
  const { open } = renderOpener(async () => (props) => {
    if (isBroken) throw new Error('No fields.');
    return <Farm {...props} />;
  });
  await open();
  await screen.findByText('No fields.');
  isBroken = false;
  await open();
  expect(await screen.findByRole('dialog', { name: 'Farm' })).toBeVisible();
});
