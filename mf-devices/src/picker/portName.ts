import type { Device, Port } from '@patchbay/shared-api';
import { formatMac } from '@patchbay/shared-api/rules';
import type { Texts } from '../texts';

export function portName(t: Texts, device: Device, port: Port): string {
  return t('picker.portName', { mac: formatMac(device.mac), number: port.port_number });
}
