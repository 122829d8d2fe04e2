import { removeDevice, sendDeviceCommand, updateDevice, type Device } from '@patchbay/shared-api';
import { BulkAction, ExportButton, type List, type Selection } from '@patchbay/shared-ui/data';
import { Power, Trash2, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { rebootConfirmation, removeConfirmation, unassignConfirmation } from '../edit/confirmations';
import { useTexts } from '../texts';

interface DeviceBulkActionsProps {
  list: List<Device>;
  selection: Selection<Device>;
}

export function DeviceBulkActions({ list, selection }: DeviceBulkActionsProps): ReactElement {
  const t = useTexts();
  return (
    <>
      <BulkAction
        label={t('unassign.action')}
        icon={Unlink}
        selection={selection}
        confirmation={unassignConfirmation(t, selection.rows)}
        mutation={updateDevice}
        variables={({ id }) => ({ device_id: id, body: { customer_id: null } })}
        success={t('unassign.done')}
      />
      <BulkAction
        label={t('reboot.action')}
        icon={Power}
        selection={selection}
        confirmation={rebootConfirmation(t, selection.rows)}
        mutation={sendDeviceCommand}
        variables={({ id }) => ({ device_id: id, cmd: 'reboot' as const })}
        success={t('command.sent', { cmd: 'reboot' })}
      />
      <ExportButton writes list={list} only={selection.rows} />
      <BulkAction
        label={t('remove.action')}
        icon={Trash2}
        selection={selection}
        confirmation={removeConfirmation(t, selection.rows)}
        mutation={removeDevice}
        variables={({ id }) => ({ device_id: id })}
        success={t('remove.done')}
      />
    </>
  );
}
