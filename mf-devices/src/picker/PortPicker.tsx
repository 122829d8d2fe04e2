import { formatMac } from '@patchbay/shared-api/rules';
import type { SlotProps } from '@patchbay/shared-platform';
import { Button, Picker, Stack, useDebounced } from '@patchbay/shared-ui/core';
import { Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { LazyAddDevicesDialog } from '../add/LazyAddDevicesDialog';
import { useTexts } from '../texts';
import { ChosenPorts } from './ChosenPorts';
import { DeviceGroup } from './DeviceGroup';
import { useAvailableDevices } from './useAvailableDevices';

const debounceMs = 300;

export function PortPicker({ customerId, portIds, onChange }: SlotProps['port.picker/v1']): ReactElement {
  const t = useTexts();
  const [text, setText] = useState('');
  const [isAdding, setAdding] = useState(false);
  const q = useDebounced(text.trim(), debounceMs);
  const own = useAvailableDevices(q, { customer_id: customerId, status: 'enabled' });
  const inventory = useAvailableDevices(q, { status: 'unassigned' });
  const isEmpty = own.data?.total === 0 && inventory.data?.total === 0;

  const toggle = (portId: string): void =>
    onChange(portIds.includes(portId) ? portIds.filter((id) => id !== portId) : [...portIds, portId]);

  return (
    <Stack gap="2">
      <Picker
        searchLabel={t('picker.search')}
        placeholder={t('picker.placeholder')}
        text={text}
        onTextChange={setText}
        action={
          <Button writes icon={Plus} onClick={() => setAdding(true)}>
            {t('picker.add')}
          </Button>
        }
        nothing={isEmpty && (q ? t('picker.noMatch', { q }) : t('picker.empty'))}
      >
        <DeviceGroup title={t('picker.own')} results={own} portIds={portIds} onToggle={toggle} />
        <DeviceGroup title={t('list.inventory')} results={inventory} portIds={portIds} onToggle={toggle} />
      </Picker>
      <ChosenPorts
        portIds={portIds}
        devices={[own, inventory].flatMap((results) => results.data?.data ?? [])}
        onRemove={toggle}
      />
      {isAdding && (
        <LazyAddDevicesDialog
          // Brings what was added into view: one device by its MAC, several as the newest in inventory.
          onCreated={([first, ...others]) =>
            setText(first && others.length === 0 ? formatMac(first.mac) : '')
          }
          onClose={() => setAdding(false)}
        />
      )}
    </Stack>
  );
}
