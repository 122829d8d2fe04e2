import { isStrongPassword } from './password';

test.each([
  ['Patchbay-1', true],
  ['señal 2026', true],
  ['Ab-1234', false],
  ['no-digits-here', false],
  ['1234-5678', false],
  ['Letters123', false],
])('%s is strong: %s', (password, isStrong) => {
  expect(isStrongPassword(password)).toBe(isStrong);
});
