import type { Schedule } from '@patchbay/shared-api';
import { limits, usHolidays, type UsHoliday } from '@patchbay/shared-api/rules';
import { Button, Checkbox, Flex, Grid, IconButton, Input, Stack } from '@patchbay/shared-ui/core';
import { FieldGroup, useFormField } from '@patchbay/shared-ui/forms';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** Those on which most offices close. */
export const usualHolidays: UsHoliday[] = [
  'new_year',
  'memorial',
  'independence',
  'labor',
  'thanksgiving',
  'christmas',
];

export function UsHolidaysField(): ReactElement {
  const t = useTexts();
  const label = t('schedules.usHolidays');
  const { value, error, setValue } = useFormField<UsHoliday[]>('us_holidays', {
    label,
    show: (chosen) => chosen.map((holiday) => t(`holidays.${holiday}`)).join(', '),
  });
  return (
    <FieldGroup label={label} hint={t('schedules.usHolidaysHint')} error={error}>
      <Grid templateColumns={{ base: '1fr', sm: '1fr 1fr' }} columnGap="4">
        {usHolidays.map((holiday) => (
          <Checkbox
            key={holiday}
            label={t(`holidays.${holiday}`)}
            checked={value.includes(holiday)}
            onChange={({ target }) =>
              setValue(
                usHolidays.filter((each) => (each === holiday ? target.checked : value.includes(each))),
              )
            }
          />
        ))}
      </Grid>
    </FieldGroup>
  );
}

export function OwnHolidaysField(): ReactElement {
  const t = useTexts();
  const label = t('schedules.ownHolidays');
  const { value, error, setValue } = useFormField<Schedule['holidays']>('holidays', {
    label,
    show: (days) => days.map(({ date }) => date).join(', '),
  });
  return (
    <FieldGroup label={label} error={error}>
      <Stack gap="1.5" align="start">
        {value.map((day, index) => (
          <Flex key={index} gap="2" w="full">
            <Input
              type="date"
              flex="0 0 10rem"
              aria-label={t('schedules.date')}
              value={day.date}
              onChange={({ target }) => setValue(value.with(index, { ...day, date: target.value }))}
            />
            <Input
              aria-label={t('schedules.occasion')}
              placeholder={t('schedules.occasion')}
              maxLength={limits.name}
              value={day.name ?? ''}
              onChange={({ target }) => setValue(value.with(index, { ...day, name: target.value }))}
            />
            <IconButton
              icon={X}
              label={t('schedules.removeDate')}
              onClick={() => setValue(value.toSpliced(index, 1))}
            />
          </Flex>
        ))}
        <Button size="sm" icon={Plus} onClick={() => setValue([...value, { date: '' }])}>
          {t('schedules.addDate')}
        </Button>
      </Stack>
    </FieldGroup>
  );
}
