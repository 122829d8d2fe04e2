import type { Device } from '@patchbay/shared-api';
import { IconButton, Menu, MenuItem, MenuSeparator } from '@patchbay/shared-ui/core';
import { ArrowLeftRight, Ellipsis, Pencil, Plus, Power, RefreshCw, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCommand } from '../edit/useCommand';
import { useTexts } from '../texts';

export type DeviceOverlay = 'add' | 'edit' | 'sip' | 'replace';

interface DeviceMenuProps {
  device: Device;
  onChoose: (overlay: DeviceOverlay) => void;
}

export function DeviceMenu({ device, onChoose }: DeviceMenuProps): ReactElement {
  const t = useTexts();
  const reboot = useCommand(device, 'reboot');
  const resync = useCommand(device, 'resync');
  const isRemoved = device.status === 'deleted';
  return (
    <Menu trigger={<IconButton icon={Ellipsis} label={t('menu.title')} busy={reboot.busy || resync.busy} />}>
      <MenuItem icon={Pencil} disabled={isRemoved} onSelect={() => onChoose('edit')}>
        {t('menu.edit')}
      </MenuItem>
      <MenuItem icon={SlidersHorizontal} disabled={isRemoved} onSelect={() => onChoose('sip')}>
        {t('menu.sip')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem writes icon={Power} disabled={!device.is_registered} onSelect={reboot.send}>
        {t('command.reboot')}
      </MenuItem>
      <MenuItem writes icon={RefreshCw} disabled={!device.is_registered} onSelect={resync.send}>
        {t('command.resync')}
      </MenuItem>
      <MenuItem
        writes
        icon={ArrowLeftRight}
        disabled={!device.customer_id}
        onSelect={() => onChoose('replace')}
      >
        {t('replace.title')}
      </MenuItem>
      <MenuSeparator />
      <MenuItem writes icon={Plus} onSelect={() => onChoose('add')}>
        {t('menu.create')}
      </MenuItem>
    </Menu>
  );
}
