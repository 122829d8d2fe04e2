import { scrub, wordsIn } from './scrub';

const code = wordsIn(
  'throw new Error(`No invoice for ${customer.name}`); const will, totals = [512, 555, 20260101]',
);

test.each([
  [
    "Cannot read properties of undefined (reading 'totals')",
    "Cannot read properties of undefined (reading 'totals')",
  ],
  ["No invoice for Ada O'Núñez-Lee", 'No invoice for …'],
  ['No invoice for name@customer.error', 'No invoice for …'],
  ['No invoice for (512) 555-0142', 'No invoice for …'],
  ['No invoice for Will, 512', 'No invoice for …'],
  ['No invoice for 20260101', 'No invoice for …'],
  [
    'Unexpected token \'G\', "Grace Hopp"... is not valid JSON',
    'Unexpected token \'…\', "…"... is not valid JSON',
  ],
  ['No\u001b[2Jinvoice', 'No […'],
])('%j is kept as %j', (message, kept) => {
  expect(scrub(message, code)).toBe(kept);
});
