import { updateDevice, type Device } from '@patchbay/shared-api';
import { formatMac, limits } from '@patchbay/shared-api/rules';
import { InlineEdit, useAction } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

export function DeviceNotes({ device: { id, mac, comment } }: { device: Device }): ReactElement {
  const t = useTexts();
  const { run } = useAction(updateDevice);
  return (
    <InlineEdit
      label={t('list.notesOf', { mac: formatMac(mac) })}
      placeholder={t('edit.comment')}
      maxLength={limits.deviceComment}
      value={comment ?? ''}
      onSave={(text) => run({ device_id: id, body: { comment: text || null } }, { success: t('edit.saved') })}
    />
  );
}
