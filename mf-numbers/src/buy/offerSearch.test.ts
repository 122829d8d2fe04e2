import { searchFromUrl, searchToUrl } from './offerSearch';

it.each([
  ['keeps a valid search', 'country=CA&page=2&limit=50&state=ON', 'country=CA&state=ON&page=2&limit=50'],
  ['drops the defaults', 'country=US&type=local&page=1&limit=20', ''],
  ['keeps three digits of a code', 'area_code=(512)9&lata=x', 'area_code=512'],
  ['drops an exchange without an area code', 'exchange=555', ''],
  ['drops a state of another country', 'country=ca&state=TX', 'country=CA'],
  ['drops a state outside the US and Canada', 'country=GB&state=TX', 'country=GB'],
  ['drops the place of a toll-free number', 'type=tollfree&state=TX&city=Austin', 'type=tollfree'],
  ['ignores nonsense', 'country=ZZ&type=mobile&page=-1&limit=7&other=1', ''],
])('%s', (_name, given, kept) => {
  expect(searchToUrl(searchFromUrl(new URLSearchParams(given))).toString()).toBe(kept);
});
