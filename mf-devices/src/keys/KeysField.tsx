import type { Extension } from '@patchbay/shared-api';
import { lineLimits, officeLimits, parkCode, parkSlots, phoneKeyTypes } from '@patchbay/shared-api/rules';
import { Box, Button, Flex, IconButton, Stack, Text } from '@patchbay/shared-ui/core';
import { FieldGroup, FieldRow, SelectField, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { rowOf, type KeyRow } from './keyRows';

export function KeysField({
  capacity,
  extensions,
}: {
  capacity: number;
  extensions: Extension[];
}): ReactElement {
  const t = useTexts();
  const lamps = extensions.map(({ id, display_name, extension }) => ({
    value: id,
    label: `${display_name} (${extension})`,
  }));
  const describe = ({ type, extension_id, slot, number }: KeyRow): string =>
    [
      t(`keys.type.${type}`),
      {
        lamp: lamps.find(({ value }) => value === extension_id)?.label,
        park: slot,
        speed_dial: number,
        blank: '',
      }[type],
    ].join(' ');
  const {
    value: rows,
    error,
    setValue,
  } = useFormField<KeyRow[]>('keys', { label: t('keys.tab'), show: (keys) => keys.map(describe).join(', ') });
  const unwatched = lamps.find(({ value }) => !rows.some(({ extension_id }) => extension_id === value));

  return (
    <FieldGroup label={t('keys.used', { used: rows.length, capacity })} hint={t('keys.hint')} error={error}>
      <Stack gap="2" align="start">
        {rows.map((row, index) => {
          const [name, place] = [`keys.${index}`, index + 1];
          return (
            <Box
              key={index}
              role="group"
              aria-label={t('keys.key', { place })}
              w="full"
              p="3"
              pt="1"
              borderWidth="1px"
              borderRadius="md"
            >
              <Flex align="center">
                <Text flex="1" color="fg.muted">
                  {t('keys.key', { place })}
                </Text>
                <IconButton
                  icon={ArrowUp}
                  label={t('keys.moveUp', { place })}
                  disabled={index === 0}
                  onClick={() => setValue(rows.toSpliced(index, 1).toSpliced(index - 1, 0, row))}
                />
                <IconButton
                  icon={X}
                  label={t('keys.remove', { place })}
                  onClick={() => setValue(rows.toSpliced(index, 1))}
                />
              </Flex>
              <FieldRow widths={[4, 5, 4]}>
                <SelectField
                  name={`${name}.type`}
                  label={t('keys.does')}
                  options={phoneKeyTypes.map((value) => ({ value, label: t(`keys.type.${value}`) }))}
                />
                {row.type === 'lamp' && (
                  <SelectField name={`${name}.extension_id`} label={t('keys.extension')} options={lamps} />
                )}
                {row.type === 'park' && (
                  <SelectField
                    name={`${name}.slot`}
                    label={t('keys.slot')}
                    options={parkSlots.map((slot) => ({
                      value: String(slot),
                      label: `${slot} (${parkCode(slot)})`,
                    }))}
                  />
                )}
                {row.type === 'speed_dial' && (
                  <TextField
                    name={`${name}.number`}
                    type="tel"
                    label={t('keys.number')}
                    maxLength={lineLimits.destination}
                  />
                )}
                {row.type !== 'blank' && (
                  <TextField
                    name={`${name}.label`}
                    label={t('keys.label')}
                    placeholder={t('keys.automatic')}
                    maxLength={officeLimits.keyLabel}
                  />
                )}
              </FieldRow>
            </Box>
          );
        })}
        <Button
          icon={Plus}
          disabled={rows.length >= capacity}
          onClick={() =>
            setValue([
              ...rows,
              rowOf({ type: unwatched ? 'lamp' : 'speed_dial', extension_id: unwatched?.value }),
            ])
          }
        >
          {t('keys.add')}
        </Button>
      </Stack>
    </FieldGroup>
  );
}
