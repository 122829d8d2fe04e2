import { createSchedule, getCustomer, updateSchedule, type Schedule } from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { zoneOptions } from '@patchbay/shared-ui/core';
import { FieldRow, RecordDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { array, object, string } from 'yup';
import {
  choiceOf,
  choiceSchema,
  destinationOf,
  optionalChoiceSchema,
  optionalDestinationOf,
} from '../destinations/choice';
import { DestinationField } from '../destinations/DestinationField';
import { useTexts } from '../texts';
import { OwnHolidaysField, UsHolidaysField, usualHolidays } from './holidayFields';
import { hoursSchema, usualHours } from './hours';
import { HoursField } from './HoursField';

interface ScheduleDialogProps {
  customerId: string;
  /** Without one, it adds a schedule. */
  schedule?: Schedule;
  onCreated?: (id: string) => void;
  onClose: () => void;
}

export function ScheduleDialog({
  customerId: customer_id,
  schedule,
  onCreated,
  onClose,
}: ScheduleDialogProps): ReactElement {
  const t = useTexts();
  const create = useMutation(createSchedule);
  const update = useMutation(updateSchedule);
  const customerZone = useQuery(getCustomer({ customer_id })).data?.timezone ?? '';
  return (
    <RecordDialog
      title={t(schedule ? 'schedules.edit' : 'schedules.add')}
      record={schedule}
      valuesOf={(stored) => ({
        name: stored?.name ?? '',
        timezone: stored?.timezone ?? '',
        hours: stored?.hours ?? usualHours,
        us_holidays: stored?.us_holidays ?? usualHolidays,
        holidays: stored?.holidays ?? [],
        open: choiceOf(stored?.open),
        closed: choiceOf(stored?.closed),
        holiday: choiceOf(stored?.holiday),
      })}
      bodyOf={({ timezone, holidays, open, closed, holiday, ...plain }) => ({
        ...plain,
        timezone: timezone || undefined,
        holidays: holidays.map(({ date, name }) => ({ date, ...(name?.trim() && { name: name.trim() }) })),
        open: destinationOf(open),
        closed: destinationOf(closed),
        holiday: optionalDestinationOf(holiday),
      })}
      schema={object({
        name: string().trim().required(t('extensions.nameRequired')),
        hours: hoursSchema(t),
        holidays: array().test('dates', t('schedules.datesRequired'), (days: Schedule['holidays'] = []) =>
          days.every(({ date }) => date),
        ),
        open: choiceSchema(t),
        closed: choiceSchema(t),
        holiday: optionalChoiceSchema(t),
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, schedule_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body }).then(({ id }) => onCreated?.(id))}
      success={t('schedules.saved')}
      onClose={onClose}
    >
      <FieldRow>
        <TextField name="name" label={t('extensions.name')} maxLength={limits.name} />
        <SelectField
          name="timezone"
          label={t('schedules.timeZone')}
          placeholder={customerZone.replaceAll('_', ' ')}
          options={zoneOptions(schedule?.timezone ?? '')}
        />
      </FieldRow>
      <HoursField />
      {(['open', 'closed', 'holiday'] as const).map((way) => (
        <DestinationField
          key={way}
          name={way}
          label={t(`schedules.when.${way}`)}
          customerId={customer_id}
          from={schedule && { step: `schedule:${schedule.id}`, way }}
          none={way === 'holiday' ? t('flows.sameAs.closed') : undefined}
        />
      ))}
      <UsHolidaysField />
      <OwnHolidaysField />
    </RecordDialog>
  );
}
