// How people and spreadsheets spell a value. Each reading takes what has one meaning, and refuses the rest.
import { isEmail, parseMac } from '@patchbay/shared-api/rules';
import { misread, type Reading } from './Cells';
import { plain } from './headers';
import type { DeviceModel } from './Importer';

/** Undoes what a spreadsheet adds to digits that it took for a quantity: 5,125,550,142, 101.0 or 1.01E+02. */
export function digitsAsTyped(spelling: string): string {
  const text = spelling.normalize('NFKC');
  if (/^\d([.,]\d+)?e\+\d+$/i.test(text) || /^\d[.,]\d+e\d+$/i.test(text)) {
    const [digits = '', exponent] = text.replace(/[.,]/, '').split(/e/i);
    if (digits.length === Number(exponent) + 1) return digits;
    throw misread(
      `A spreadsheet has shortened this to ${text}. Format the column as text, and enter it again.`,
    );
  }
  if (/^\d{1,3}(,\d{3})+(\.00?)?$/.test(text)) return text.replace(/,|\..*/g, '');
  return text.replace(/^(\d+)[.,]00?$/, '$1');
}

/** Google's contacts hold several values in a cell, the main one first. */
export function firstValue(text: string): string {
  return text.split(' ::: ')[0] ?? text;
}

export const mac: Reading<string> = (text) => {
  const typed = digitsAsTyped(text);
  const parsed = parseMac(typed);
  if (parsed) return parsed;
  const hint = /^\d{6,11}$/.test(typed) ? ' A spreadsheet may have dropped its leading zeros.' : '';
  throw misread(`Invalid MAC format: ${text}. It must be twelve hex digits.${hint}`);
};

export const email: Reading<string> = (text) => {
  const address = firstValue(text)
    .replace(/^mailto:/i, '')
    .replace(/^[^<>@]*<([^<>]+)>$/, '$1');
  if (isEmail(address)) return address;
  throw misread(`"${text}" is not an e-mail address.`);
};

export const wholeNumber: Reading<number> = (text) => {
  const digits = digitsAsTyped(text);
  if (/^\d{1,9}$/.test(digits)) return Number(digits);
  throw misread(`"${text}" is not a whole number.`);
};

/** Takes each value, and the other names that it is given with, separated by commas. */
export function choice<const Value extends string>(names: Record<Value, string>): Reading<Value> {
  const values = Object.keys(names) as Value[];
  const byName = new Map(
    values.flatMap((value) =>
      [value, ...names[value].split(',')].map((name) => [plain(name), value] as const),
    ),
  );
  byName.delete('');
  return (text) => {
    const value = byName.get(plain(text));
    if (value !== undefined) return value;
    const some = values.length > 8 ? [...values.slice(0, 3), '…'] : values;
    throw misread(`"${text}" is not one of: ${some.join(', ')}.`);
  };
}

const yesOrNo = choice({ yes: 'y,true,t,1,x,on,si,verdadero', no: 'n,false,f,0,off,falso' });

export const flag: Reading<boolean> = (text) => yesOrNo(digitsAsTyped(text)) === 'yes';

export const customerType = choice({
  personal: 'residential,home,residencial',
  business: 'commercial,company,empresa',
});

/** A model with or without its brand: "Yealink SIP-T54W", "t54w". */
export function modelAmong(models: DeviceModel[], brand = ''): Reading<DeviceModel> {
  const key = (text: string): string => plain(text.replace(/\bsip\b/i, '').replace(/\bpoly\b/i, 'polycom'));
  return (text) => {
    const [model, ...others] = models.filter(
      ({ brand_name, model_name }) =>
        [key(model_name), key(brand_name + model_name)].includes(key(text)) &&
        ['', key(brand_name)].includes(key(brand)),
    );
    if (model && others.length === 0) return model;
    throw misread(
      `"${`${brand} ${text}`.trim()}" is not a model in the catalogue. Write it as in "Yealink T54W".`,
    );
  };
}

export const companySuffix = /(?:,|(?<! ) ) *(inc|llc|l\.l\.c|llp|pllc|ltd|corp|corporation)\.?$/i;
const personSuffix = /(?:,|(?<! ) ) *(jr|sr|ii|iii|iv|md|dds|cpa|esq|phd)\.?$/i;

/** "Ada Núñez" or "Núñez, Ada". Of several names, the last is taken as the last name, with any "Jr." after it. */
export function splitName(name: string): { first_name: string; last_name: string } | undefined {
  const suffix = personSuffix.exec(name) ?? companySuffix.exec(name);
  if (!suffix) return splitBareName(name);
  const [bare, ending] = [name.slice(0, suffix.index), suffix[0].replace(/^[, ]+/, '')];
  const { first_name = bare, last_name = '' } = splitBareName(bare) ?? {};
  return { first_name, last_name: `${last_name} ${ending}`.trim() };
}

function splitBareName(name: string): { first_name: string; last_name: string } | undefined {
  const { first, last } =
    (/^(?<last>[^,]+), *(?<first>[^,]+)$/.exec(name) ?? /^(?<first>.*\S) +(?<last>\S+)$/.exec(name))
      ?.groups ?? {};
  return first && last ? { first_name: first, last_name: last } : undefined;
}

export function atMost(length: number): Reading<string> {
  return (text) => {
    if ([...text].length <= length) return text;
    throw misread(`Must be at most ${length} characters.`);
  };
}
