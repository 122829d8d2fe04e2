import { Phrasebook } from './Phrasebook';

const book = new Phrasebook({
  customer: 'el cliente',
  'Try again.': 'Inténtelo de nuevo.',
  'No such {0}.': 'No se encontró {0:text}.',
  '{0} is taken.': '{0} está ocupado.',
  '{0} is taken by {1}. Choose another.': '{1} ya tiene {0}. Elija otro.',
});

test.each([
  ['Try again.', 'Inténtelo de nuevo.'],
  ['No such customer.', 'No se encontró el cliente.'],
  ['customer is taken.', 'customer está ocupado.'],
  ['101 is taken by Dr. Lee. Choose another.', 'Dr. Lee ya tiene 101. Elija otro.'],
  ['$& {1} is taken. Try again.', '$& {1} está ocupado. Inténtelo de nuevo.'],
  ['The carrier said this. Try again.', 'The carrier said this. Inténtelo de nuevo.'],
  ['', ''],
])('"%s" reads "%s"', (english, spanish) => {
  expect(book.message(english)).toBe(spanish);
});
