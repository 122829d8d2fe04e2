import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { Button, Menu, MenuItem } from '..';
import { renderUi } from '../../testing/renderUi';

function renderMenu() {
  const chosen: string[] = [];
  const { user } = renderUi(
    <StrictMode>
      <Menu trigger={<Button>More</Button>}>
        {['Edit', 'Delete'].map((name) => (
          <MenuItem key={name} onSelect={() => chosen.push(name)}>
            {name}
          </MenuItem>
        ))}
      </Menu>
    </StrictMode>,
  );
  return { user, chosen };
}

const trigger = () => screen.getByRole('button', { name: 'More' });

test('announces itself before its code has loaded, and opens at the first click and the second', async () => {
  const { user, chosen } = renderMenu();
  expect(trigger()).toHaveAttribute('aria-haspopup', 'menu');

  for (const name of ['Edit', 'Delete']) {
    await user.click(trigger());
    await user.click(await screen.findByRole('menuitem', { name }));
    await waitFor(() => expect(trigger()).toHaveAttribute('aria-expanded', 'false'));
  }
  expect(chosen).toEqual(['Edit', 'Delete']);
});

test('stays closed if the user moves on before its code is there', async () => {
  renderMenu();
  fireEvent.click(trigger());
  fireEvent.pointerDown(document.body);
  await act(() => import('./liveMenu').then(() => new Promise((resolve) => setTimeout(resolve, 50))));
  expect(trigger()).toHaveAttribute('aria-expanded', 'false');
  expect(trigger()).not.toHaveFocus();
});

test.each([
  ['{Enter}', 'Edit'],
  [' ', 'Edit'],
  ['{ArrowDown}', 'Edit'],
  ['{ArrowUp}', 'Delete'],
])('a first press of "%s" opens it at %s, and Escape gives the focus back', async (key, name) => {
  const { user } = renderMenu();
  await user.tab();
  await user.keyboard(key);
  await waitFor(() => expect(screen.getByRole('menuitem', { name })).toHaveAttribute('data-highlighted'));
  await waitFor(() => expect(screen.getByRole('menu')).toHaveFocus());

  await user.keyboard('{Escape}');
  await waitFor(() => expect(trigger()).toHaveFocus());
});
