import { updateDevice, type Device } from '@patchbay/shared-api';
import { formatMac, limits } from '@patchbay/shared-api/rules';
import { InlineField } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceNotes({ device }: { device: Device }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateDevice);
  return (
    <InlineField
      label={t('list.notesOf', { mac: formatMac(device.mac) })}
      placeholder={t('edit.comment')}
      maxLength={limits.deviceComment}
      record={device}
      name="comment"
      onUpdate={(body) => update.mutateAsync({ device_id: device.id, body })}
      success={t('edit.saved')}
    />
  );
}
