import { refusal } from '@patchbay/shared-platform/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { renderInShell, token } from '../testing/renderInShell';
import { LoginPage } from './LoginPage';

function renderLogin(answer) {
  const page = renderInShell(<LoginPage />, { api: { 'POST /auth': answer } });
  const submit = async () => {
    await page.user.type(screen.getByLabelText('Email'), 'sam@acme.example');
    await page.user.type(screen.getByLabelText('Password'), 'secret');
    await page.user.click(screen.getByRole('button', { name: 'Sign in' }));
  };
  return { ...page, submit };
}

test('it cannot be sent untouched or invalid, and says what is wrong', async () => {
  const { user } = renderLogin({});
  expect(screen.getByRole('button', { name: 'Sign in' })).toBeDisabled();
  await user.type(screen.getByLabelText('Email'), 'sam@acme');
  await user.type(screen.getByLabelText('Password'), 'secret');
  expect(screen.getByLabelText('Email')).toHaveAccessibleDescription('Email must be a valid e-mail address');
  expect(screen.getByRole('button', { name: 'Sign in' })).toBeDisabled();
});

test('an autofill whose values the browser still withholds enables the button', () => {
  renderLogin({});
  // jsdom has no AnimationEvent, so React listens under the prefixed name.
  for (const type of ['animationstart', 'webkitAnimationStart']) {
    fireEvent(
      screen.getByLabelText('Password'),
      Object.assign(new Event(type, { bubbles: true }), { animationName: 'autofilled' }),
    );
  }
  expect(screen.getByRole('button', { name: 'Sign in' })).toBeEnabled();
});

test('the token opens the session', async () => {
  const { user, submit, store, callsTo } = renderLogin({ access_token: token });
  await user.click(screen.getByLabelText('Remember me'));
  await submit();
  await waitFor(() => expect(store.getState().session.token).toBe(token));
  expect(callsTo('POST /auth')[0].body).toEqual({
    email: 'sam@acme.example',
    password: 'secret',
    remember: true,
  });
});

test('wrong credentials mark the password', async () => {
  await renderLogin(() => refusal(401, 'No')).submit();
  await waitFor(() =>
    expect(screen.getByLabelText('Password')).toHaveAccessibleDescription('Wrong username or password'),
  );
});

test('throttling is not blamed on the password', async () => {
  await renderLogin(() => refusal(429, 'Too many attempts.')).submit();
  expect(await screen.findByRole('alert')).toHaveTextContent('Too many attempts.');
  expect(screen.getByLabelText('Password')).toBeValid();
});
