import { saveCarrier, type CarrierConnection } from '@patchbay/shared-api';
import { Notice, toast } from '@patchbay/shared-ui/core';
import { FormDialog, SelectField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from './texts';

/** A key that the carrier has accepted, which is the saved one unless it is given. */
export interface CheckedKey {
  api_key?: string;
  connections: CarrierConnection[];
}

interface ConnectionDialogProps {
  checked: CheckedKey;
  current: string | undefined;
  onClose: () => void;
}

export function ConnectionDialog({ checked, current, onClose }: ConnectionDialogProps): ReactElement {
  const t = useTexts();
  const { api_key, connections } = checked;
  const saving = useMutation({ ...saveCarrier, gcTime: 0 });
  const usable = connections.filter(({ active }) => active);
  const save = async ({ connection_id }: { connection_id: string }): Promise<void> => {
    await saving.mutateAsync({ body: { api_key, connection_id } });
    toast.success(t('carrier.saved'));
  };

  return (
    <FormDialog
      title={t('carrier.connectionTitle')}
      description={t('carrier.connectionIntro')}
      initialValues={{ connection_id: usable.find(({ id }) => id === current)?.id ?? '' }}
      schema={object({ connection_id: string().required(t('carrier.connectionRequired')) })}
      held={usable.length === 0}
      onClose={onClose}
      onSubmit={save}
    >
      {usable.length === 0 ? (
        <Notice tone="warning">{t('carrier.noConnections')}</Notice>
      ) : (
        <SelectField
          name="connection_id"
          label={t('carrier.connection')}
          options={usable.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
    </FormDialog>
  );
}
