import { everyRow, getDeviceKeys, listExtensions, updateDeviceKeys, type Device } from '@patchbay/shared-api';
import { Notice, QueryView, Text } from '@patchbay/shared-ui/core';
import { RecordForm, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { keyOf, rowOf } from './keyRows';
import { KeysField } from './KeysField';

export function KeysTab({
  device: { id: device_id, auto_provision },
  customerId,
}: {
  device: Device;
  customerId: string;
}): ReactElement {
  const t = useTexts();
  const update = useMutation(updateDeviceKeys);
  const extensions = useQuery(
    everyRow(listExtensions, { customer_id: customerId, kind: 'line', office: true }),
  );
  return (
    <QueryView query={useQuery({ ...getDeviceKeys({ device_id }), refetchInterval: 5000 })}>
      {(layout) =>
        layout.capacity === 0 && layout.keys.length === 0 ? (
          <Text color="fg.muted">{t('keys.none')}</Text>
        ) : (
          <RecordForm
            record={layout}
            valuesOf={({ keys }) => ({ keys: keys.map(rowOf) })}
            bodyOf={({ keys }) => ({ keys: keys.map(keyOf) })}
            onUpdate={(body) => update.mutateAsync({ device_id, body: { keys: layout.keys, ...body } })}
            success={t('keys.saved')}
          >
            {!auto_provision && <Notice tone="warning">{t('keys.notProvisioned')}</Notice>}
            {auto_provision && layout.awaits_sync && <Notice>{t('keys.awaitsSync')}</Notice>}
            {layout.keys.length > layout.capacity && (
              <Notice tone="warning">{t('keys.tooMany', { capacity: layout.capacity })}</Notice>
            )}
            <QueryView query={extensions}>
              {({ data }) => <KeysField capacity={layout.capacity} extensions={data} />}
            </QueryView>
            <div>
              <SubmitButton>{t('keys.save')}</SubmitButton>
            </div>
          </RecordForm>
        )
      }
    </QueryView>
  );
}
