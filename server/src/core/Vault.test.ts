import { Vault } from './Vault';

const vault = new Vault('a secret', 'tests');

test('what is sealed opens again, and never looks the same twice', () => {
  const [one, other] = [vault.seal('pässword', 'p1'), vault.seal('pässword', 'p1')];
  expect(one).not.toBe(other);
  expect(vault.open(one, 'p1')).toBe('pässword');
});

test('it opens for no other owner, secret or purpose, nor when cut short', () => {
  const sealed = vault.seal('password', 'p1');
  expect([
    vault.open(sealed, 'p2'),
    new Vault('another', 'tests').open(sealed, 'p1'),
    new Vault('a secret', 'other').open(sealed, 'p1'),
    vault.open(sealed.slice(0, -2), 'p1'),
    vault.open('', 'p1'),
  ]).toEqual(Array(5).fill(undefined));
});
