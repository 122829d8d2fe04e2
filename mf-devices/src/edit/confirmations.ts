import { getDeviceStopImpact, getDeviceUnassignmentImpact, type Device } from '@patchbay/shared-api';
import { impactOf, type Confirmation } from '@patchbay/shared-ui/core';
import type { Texts } from '../texts';

const idsOf = (devices: Device[]): { ids: string[] } => ({ ids: devices.map(({ id }) => id) });

function lossOf(t: Texts, devices: Device[]): Confirmation['impact'] {
  return impactOf(getDeviceStopImpact(idsOf(devices)), (kind, count) => t(`impact.${kind}`, { count }));
}

export function rebootConfirmation(t: Texts, devices: Device[]): Confirmation {
  return {
    title: t('reboot.title'),
    text: t('reboot.text', { count: devices.length }),
    impact: impactOf(getDeviceStopImpact(idsOf(devices)), (kind, count) =>
      t(`reboot.impact.${kind}`, { count }),
    ),
    confirmLabel: t('reboot.action'),
  };
}

export function disableConfirmation(t: Texts, device: Device): Confirmation {
  const label = t('edit.make.disabled');
  return { title: label, text: t('edit.statusHint'), impact: lossOf(t, [device]), confirmLabel: label };
}

export function unassignConfirmation(t: Texts, devices: Device[]): Confirmation {
  return {
    title: t('unassign.title'),
    text: t('unassign.text', { count: devices.length }),
    impact: impactOf(getDeviceUnassignmentImpact(idsOf(devices)), (kind, count) =>
      t(`impact.${kind}`, { count }),
    ),
    confirmLabel: t('unassign.action'),
  };
}

export function removeConfirmation(t: Texts, devices: Device[]): Confirmation {
  return {
    title: t('remove.title'),
    text: t('remove.text', { count: devices.length }),
    impact: lossOf(t, devices),
    confirmLabel: t('remove.action'),
    danger: true,
  };
}
