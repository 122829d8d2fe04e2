import { disconnectNumber, updateNumber, type PhoneNumber } from '@patchbay/shared-api';
import { paths } from '@patchbay/shared-platform';
import { IconButton, Menu, MenuItem, useAction } from '@patchbay/shared-ui/core';
import { ArrowLeftRight, Ellipsis, PhoneCall, PhoneIncoming, PhoneOff, Trash2, Unlink } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { suspendConfirmation, unassignConfirmation } from '../number/confirmations';
import { isInService } from '../number/standing';
import { useDeleteNumber } from '../number/useDeleteNumber';
import { LazyPortOrderDialog } from '../porting/LazyPortOrderDialog';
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
  const [isPortingOut, setPortingOut] = useState(false);
  const number_id = number.id;
  const { port_order_id } = number;
  const canLeave = !port_order_id && (isInService(number) || number.status === 'reseller_inventory');
  const isSuspended = number.status === 'disabled';

  const toggleSuspension = (): void =>
    void update.run(
      { number_id, body: { status: isSuspended ? 'enabled' : 'disabled' } },
      { confirmation: isSuspended ? undefined : suspendConfirmation(t, number), success: t('panel.saved') },
    );
  const unassign = (): void =>
    void disconnect.run(
      { number_id },
      { confirmation: unassignConfirmation(t, [number]), success: t('unassign.done') },
    );

  return (
    <>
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
        {port_order_id && (
          <MenuItem icon={ArrowLeftRight} to={paths.portOrder(port_order_id)}>
            {t('porting.viewOrder')}
          </MenuItem>
        )}
        {canLeave && (
          <MenuItem writes icon={ArrowLeftRight} onSelect={() => setPortingOut(true)}>
            {t('porting.direction.out')}
          </MenuItem>
        )}
        <MenuItem
          writes
          danger
          icon={Trash2}
          disabled={number.status === 'pending' || Boolean(port_order_id)}
          onSelect={remove}
        >
          {t('delete.action')}
        </MenuItem>
      </Menu>
      {isPortingOut && (
        <LazyPortOrderDialog
          direction="out"
          number={number.number_display}
          onClose={() => setPortingOut(false)}
        />
      )}
    </>
  );
}
