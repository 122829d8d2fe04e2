import { weekdays, type Weekday } from '@patchbay/shared-api/rules';
import { Box, Checkbox, Flex, IconButton, Input, Stack, Text } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { dayName, describeHours, usualRange, type Hours } from './hours';

export function HoursField(): ReactElement {
  const t = useTexts();
  const {
    value: hours,
    error,
    setValue,
  } = useFormField<Hours>('hours', { label: t('schedules.hours'), show: describeHours });
  const setDay = (day: Weekday, ranges: Hours): void =>
    setValue(
      weekdays.flatMap((each) => (each === day ? ranges : hours.filter((range) => range.day === each))),
    );
  return (
    <FieldGroup label={t('schedules.hours')} hint={t('schedules.hoursHint')} error={error}>
      <Stack gap="1.5">
        {weekdays.map((day) => (
          <Day
            key={day}
            day={day}
            ranges={hours.filter((range) => range.day === day)}
            onChange={(ranges) => setDay(day, ranges)}
          />
        ))}
      </Stack>
    </FieldGroup>
  );
}

function Day({
  day,
  ranges,
  onChange,
}: {
  day: Weekday;
  ranges: Hours;
  onChange: (ranges: Hours) => void;
}): ReactElement {
  const t = useTexts();
  const name = dayName(day, 'long');
  return (
    <Flex columnGap="2" wrap="wrap">
      <Box w="28" pt="1">
        <Checkbox
          label={name}
          checked={ranges.length > 0}
          onChange={({ target }) => onChange(target.checked ? [{ day, ...usualRange }] : [])}
        />
      </Box>
      <Stack gap="1.5" justify="center" minH="8">
        {ranges.length === 0 && <Text color="fg.muted">{t('flows.way.closed')}</Text>}
        {ranges.map((range, index) => (
          <Flex key={index} align="center" gap="2">
            {(['from', 'to'] as const).map((end) => (
              <Input
                key={end}
                type="time"
                w="8.5rem"
                aria-label={t(`schedules.${end}`, { day: name })}
                // The browser knows midnight only as the start of a day, which means the same here.
                value={range[end].replace('24:00', '00:00')}
                onChange={({ target }) => onChange(ranges.with(index, { ...range, [end]: target.value }))}
              />
            ))}
            {index === 0 ? (
              <IconButton
                icon={Plus}
                label={t('schedules.addRange', { day: name })}
                onClick={() => onChange([...ranges, { day, from: '', to: '' }])}
              />
            ) : (
              <IconButton
                icon={X}
                label={t('schedules.removeRange', { day: name })}
                onClick={() => onChange(ranges.toSpliced(index, 1))}
              />
            )}
          </Flex>
        ))}
      </Stack>
    </Flex>
  );
}
