import { limits } from '@patchbay/shared-api/rules';
import { object, string, type AnyObjectSchema } from 'yup';
import type { Texts } from '../texts';

export interface NewDevices {
  model_id: string;
  /** As typed: one on each line. */
  macs: string;
  auto_provision: boolean;
  byod: boolean;
}

export const blankDevices: NewDevices = {
  model_id: '',
  macs: '',
  auto_provision: true,
  byod: false,
};

export function newDevicesSchema(t: Texts): AnyObjectSchema {
  return object({
    model_id: string().required(t('add.modelRequired')),
    macs: string()
      .required(t('add.macsRequired'))
      .matches(/\S/, t('add.macsRequired'))
      .max(limits.macList, t('add.macsTooLong', { max: limits.macList })),
  });
}

export function macEntries(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
