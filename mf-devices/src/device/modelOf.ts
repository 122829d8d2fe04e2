import type { Device } from '@patchbay/shared-api';

export function modelOf({ brand_name, model_name }: Device): string {
  return `${brand_name} ${model_name}`;
}
