import { getOverdueSettings, updateOverdueSettings } from '@patchbay/shared-api';
import { overdueLimits } from '@patchbay/shared-api/rules';
import { Card, Flex, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { FieldRow, RecordForm, SubmitButton, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { numberOrNull, wholeNumber } from '../fields/numbers';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

const daysIn = (text = ''): number[] =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(Number);

function areReminderDays(text?: string): boolean {
  const days = daysIn(text);
  return (
    days.length <= overdueLimits.reminders &&
    days.every((day) => Number.isInteger(day) && day >= 1 && day <= overdueLimits.days)
  );
}

export function OverdueSettings(): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const update = useMutation(updateOverdueSettings);
  return (
    <Card title={t('settings.title')}>
      <QueryView query={useQuery(getOverdueSettings())}>
        {(settings) => (
          <RecordForm
            record={settings}
            valuesOf={(stored) => ({
              reminder_days: stored.reminder_days.join(', '),
              suspend_after_days: String(stored.suspend_after_days ?? ''),
              notice_days: String(stored.notice_days),
            })}
            bodyOf={(values) => ({
              reminder_days: daysIn(values.reminder_days),
              suspend_after_days: numberOrNull(values.suspend_after_days),
              notice_days: Number(values.notice_days),
            })}
            schema={object({
              reminder_days: string().test(
                'days',
                t('settings.remindersInvalid', { most: overdueLimits.reminders, last: overdueLimits.days }),
                areReminderDays,
              ),
              suspend_after_days: wholeNumber(common, 1, overdueLimits.days),
              notice_days: wholeNumber(common, 1, overdueLimits.noticeDays).required(
                common('invalid.required'),
              ),
            })}
            onUpdate={(body) => update.mutateAsync({ body })}
            success={t('settings.saved')}
          >
            <Stack gap="4">
              <TextField
                name="reminder_days"
                label={t('settings.reminders')}
                hint={t('settings.remindersHint')}
                optional
              />
              <FieldRow>
                <TextField
                  name="suspend_after_days"
                  label={t('settings.suspend')}
                  hint={t('settings.suspendHint')}
                  inputMode="numeric"
                  optional
                />
                <TextField
                  name="notice_days"
                  label={t('settings.notice')}
                  hint={t('settings.noticeHint')}
                  inputMode="numeric"
                />
              </FieldRow>
              <Text color="fg.muted">{t('settings.text')}</Text>
              <Flex justify="end">
                <SubmitButton>{t('settings.save')}</SubmitButton>
              </Flex>
            </Stack>
          </RecordForm>
        )}
      </QueryView>
    </Card>
  );
}
