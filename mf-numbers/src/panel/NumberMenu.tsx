import { disconnectNumber, updateNumber, type PhoneNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { IconButton, Menu, MenuItem, useAction } from '@patchbay/shared-ui/core';
import { Ellipsis, PhoneCall, PhoneIncoming, PhoneOff, Trash2, Unlink } from 'lucide-react';
import type { ReactElement } from 'react';
import { unassignConfirmation } from '../number/confirmations';
import { isInService } from '../number/standing';
import { useDeleteNumber } from '../number/useDeleteNumber';
import { useTexts } from '../texts';

export function NumberMenu({
  number,
  onDeleted,
}: {
  number: PhoneNumber;
  onDeleted: () => void;
}): ReactElement {
  const t = useTexts();
  const update = useAction(updateNumber);
  const disconnect = useAction(disconnectNumber);
  const remove = useDeleteNumber(number, onDeleted);
  const number_id = number.id;
  const isSuspended = number.status === 'disabled';

  const toggleSuspension = (): void =>
    void update.run(
      { number_id, body: { status: isSuspended ? 'enabled' : 'disabled' } },
      { success: t('panel.saved') },
    );
  const unassign = (): void =>
    void disconnect.run(
      { number_id },
      { confirmation: unassignConfirmation(t, [number]), success: t('unassign.done') },
    );

  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={t('panel.menu')} />}>
      <MenuItem icon={PhoneCall} to={paths.calls('all', { number: number.number })}>
        {t('panel.callLogs')}
      </MenuItem>
      {isInService(number) && (
        <>
          <MenuItem writes icon={isSuspended ? PhoneIncoming : PhoneOff} onSelect={toggleSuspension}>
            {isSuspended ? t('panel.resume') : t('panel.suspend')}
          </MenuItem>
          <MenuItem writes icon={Unlink} onSelect={unassign}>
            {t('unassign.menu')}
          </MenuItem>
        </>
      )}
      <MenuItem writes danger icon={Trash2} disabled={number.status === 'pending'} onSelect={remove}>
        {t('delete.action')}
      </MenuItem>
    </Menu>
  );
}
