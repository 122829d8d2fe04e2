import type { Device } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import { modelOf } from './modelOf';

/** Its line, its model and its MAC, for a heading. */
export function deviceName(device: Device): string {
  return [device.line_label, modelOf(device), formatMac(device.mac)].filter(Boolean).join(' · ');
}
