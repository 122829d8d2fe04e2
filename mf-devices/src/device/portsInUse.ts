import type { Device } from '@patchbay/shared-api';
import type { Texts } from '../texts';

export function portsInUse(t: Texts, { total_ports, available_ports }: Device): string {
  return t('device.portsInUse', { used: total_ports - available_ports, total: total_ports });
}
