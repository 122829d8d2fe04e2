import { listDevices, type Device } from '@patchbay/shared-api';
import { Box, Checkbox, Picker, PickerGroup, QueryView, Span, useDebounced } from '@patchbay/shared-ui/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Mac } from '../device/Mac';
import { modelOf } from '../device/modelOf';
import { useTexts } from '../texts';

interface InventoryPickerProps {
  type: 'checkbox' | 'radio';
  chosen: Device[];
  onPick: (device: Device) => void;
}

const debounceMs = 300;
const limit = 200;

/** Searches the devices in inventory. What is chosen stays in view when a search no longer finds it. */
export function InventoryPicker({ type, chosen, onPick }: InventoryPickerProps): ReactElement {
  const t = useTexts();
  const [text, setText] = useState('');
  const q = useDebounced(text.trim(), debounceMs);
  const results = useQuery({
    ...listDevices({ status: 'unassigned', q: q || undefined, limit }),
    placeholderData: keepPreviousData,
  });
  const unlisted = chosen.filter((device) => !results.data?.data.some(({ id }) => id === device.id));

  const row = (device: Device): ReactElement => (
    <Box key={device.id} px="3" py="1.5" borderTopWidth="1px">
      <Checkbox
        type={type}
        name="inventory"
        label={
          <>
            <Mac mac={device.mac} />{' '}
            <Span ms="2" color="fg.muted">
              {modelOf(device)}
            </Span>
          </>
        }
        checked={chosen.some(({ id }) => id === device.id)}
        onChange={() => onPick(device)}
      />
    </Box>
  );

  return (
    <Picker
      searchLabel={t('picker.search')}
      placeholder={t('picker.placeholder')}
      text={text}
      onTextChange={setText}
      nothing={results.data?.total === 0 && (q ? t('picker.noMatch', { q }) : t('picker.empty'))}
    >
      <PickerGroup title={t('assign.chosen')} page={{ data: unlisted, total: unlisted.length }}>
        {unlisted.map(row)}
      </PickerGroup>
      <QueryView query={results}>
        {(page) => (
          <PickerGroup title={t('list.inventory')} page={page}>
            {page.data.map(row)}
          </PickerGroup>
        )}
      </QueryView>
    </Picker>
  );
}
