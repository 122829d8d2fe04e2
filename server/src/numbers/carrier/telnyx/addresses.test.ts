import { street } from '../../../testing/fixtures';
import { suggestionFor } from './addresses';

const given = { ...street, address_type: 'STE', address_type_num: '4' };

test.each([
  [{ street_address: '500 S CONGRESS AVE' }, { street_name: 'S CONGRESS AVE' }],
  [{ street_address: '500 Congress Ave', postal_code: '78704' }, { postal_code: '78704' }],
  [
    { street_address: '12B Elm St', extended_address: 'Apt 7 A' },
    { street_num: '12B', street_name: 'Elm St', address_type: 'APT', address_type_num: '7 A' },
  ],
  [{ street_address: '502 Congress Ave', extended_address: '#4' }, { street_num: '502' }],
])('%j changes %j, and keeps the rest', (suggested, changes) => {
  expect(suggestionFor(given, suggested)).toEqual({ ...given, ...changes });
});

test.each([
  {},
  { street_address: 'Congress Ave' },
  { street_address: '500 CONGRESS AVE', locality: 'AUSTIN' },
  { street_address: `500 ${'x'.repeat(500)}` },
])('%j is no suggestion', (suggested) => {
  expect(suggestionFor(given, suggested)).toBeNull();
});
