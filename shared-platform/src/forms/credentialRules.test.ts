import { object } from 'yup';
import en from '../locales/en.json';
import { credentialRules } from './credentialRules';

const rules = credentialRules((key) => en.auth[key.replace('auth.', '')]);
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
  expect(await complaints(rules.email, email)).toEqual(expected);
});

test.each([
  [true, undefined, undefined, ['Password field is required', 'Password (Confirm) field is required']],
  [true, 'letters123', 'letters123', [expect.stringMatching(/^Password should be atleast 8/)]],
  [true, 'Strong-one1', 'Strong-one2', ['Password fields do not match']],
  [true, 'Strong-one1', 'Strong-one1', []],
  [false, undefined, undefined, []],
  [false, 'Strong-one1', undefined, ['Password (Confirm) field is required']],
])('required: %s, with %j and %j, gets %j', async (required, password, confirmation, expected) => {
  expect(await complaints(object(rules.newPassword({ required })), { password, confirmation })).toEqual(
    expected,
  );
});
