import { object } from 'yup';
import en from '../locales/en.json';
import { emailRule, newPasswordRules } from './credentialRules';

const t = (key) => en.auth[key.replace('auth.', '')];
const complaints = (schema, values) =>
  schema.validate(values, { abortEarly: false }).then(
    () => [],
    ({ errors }) => errors,
  );

test.each([
  [undefined, ['Email field is required']],
  ['sam@acme', ['Email must be a valid e-mail address']],
  [' sam@acme.example ', []],
])('the address %j gets %j', async (email, expected) => {
  expect(await complaints(emailRule(t), email)).toEqual(expected);
});

test.each([
  [undefined, undefined, ['Password field is required', 'Password (Confirm) field is required']],
  ['letters123', 'letters123', [expect.stringMatching(/^Password should be atleast 8/)]],
  ['Strong-one1', 'Strong-one2', ['Password fields do not match']],
  ['Strong-one1', 'Strong-one1', []],
])('the password %j and %j, gets %j', async (password, confirmation, expected) => {
  expect(await complaints(object(newPasswordRules(t)), { password, confirmation })).toEqual(expected);
});
