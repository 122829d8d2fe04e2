import type { DeviceModel } from '@patchbay/shared-api';
import en from '../locales/en.json';
import type { Texts } from '../texts';

/** The server's catalogue can be newer than this release, so a brand without a text keeps its own name. */
export function brandName(t: Texts, brand: string): string {
  return isNamedIn(en.brand, brand) ? t(`brand.${brand}`) : brand;
}

/** The family with which a model's name begins, as in SPA504G, or else its brand. */
export function familyName(t: Texts, { brand_name, model_name }: DeviceModel): string {
  const letters = model_name.replace(/\d.*/, '');
  return isNamedIn(en.family, letters) ? t(`family.${letters}`) : brandName(t, brand_name);
}

function isNamedIn<Names extends object>(names: Names, key: string): key is keyof Names & string {
  return Object.hasOwn(names, key);
}
