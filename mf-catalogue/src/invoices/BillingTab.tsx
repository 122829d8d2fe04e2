import { getBillingSettings, updateBillingSettings, type DataOf } from '@patchbay/shared-api';
import { billingLimits, runSchedules } from '@patchbay/shared-api/rules';
import { Card, Flex, formatDateTime, Notice, QueryView, Stack } from '@patchbay/shared-ui/core';
import {
  CheckboxField,
  FieldRow,
  RecordForm,
  SelectField,
  SubmitButton,
  TextField,
} from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { wholeNumber } from '../fields/numbers';
import { useTexts as useCatalogueTexts } from '../texts';
import { useTexts } from './texts';

type Settings = DataOf<typeof getBillingSettings>;

type Values = Pick<Settings, 'schedule' | 'auto_finalize' | 'mail_invoices'> &
  Record<'starts_at' | 'due_days' | 'run_day' | 'number_prefix' | 'seller_details' | 'invoice_note', string>;

function valuesOf({ schedule, auto_finalize, mail_invoices, number_prefix, ...settings }: Settings): Values {
  return {
    ...{ schedule, auto_finalize, mail_invoices, number_prefix },
    starts_at: settings.starts_at?.slice(0, 10) ?? '',
    due_days: String(settings.due_days),
    run_day: String(settings.run_day),
    seller_details: settings.seller_details ?? '',
    invoice_note: settings.invoice_note ?? '',
  };
}

export function BillingTab(): ReactElement {
  const t = useTexts();
  const common = useCatalogueTexts();
  const required = common('invalid.required');
  const update = useMutation(updateBillingSettings);
  return (
    <Card title={t('settings.title')} maxW="48rem">
      <QueryView query={useQuery(getBillingSettings())}>
        {(settings) => (
          <RecordForm
            record={settings}
            valuesOf={valuesOf}
            bodyOf={(values) => ({
              ...values,
              // Terms are counted in UTC, so the day begins there.
              starts_at: values.starts_at ? `${values.starts_at}T00:00:00.000Z` : null,
              due_days: Number(values.due_days),
              run_day: Number(values.run_day),
              seller_details: values.seller_details.trim() || null,
              invoice_note: values.invoice_note.trim() || null,
            })}
            schema={object({
              due_days: wholeNumber(common, 0, billingLimits.dueDays).required(required),
              run_day: wholeNumber(common, 1, billingLimits.lastRunDay).required(required),
              number_prefix: string().matches(/^([a-z][a-z\d/-]*)?$/i, t('settings.prefixInvalid')),
            })}
            onUpdate={(body) => update.mutateAsync({ body })}
            success={t('settings.saved')}
          >
            <Inputs settings={settings} />
          </RecordForm>
        )}
      </QueryView>
    </Card>
  );
}

function Inputs({ settings }: { settings: Settings }): ReactElement {
  const t = useTexts();
  const { schedule, number_prefix } = useFormikContext<Values>().values;
  const isScheduleSaved = settings.next_run_at && schedule === settings.schedule;
  return (
    <Stack gap="4">
      {settings.starts_at === null && <Notice>{t('settings.off')}</Notice>}
      <FieldRow>
        <TextField
          name="starts_at"
          type="date"
          label={t('settings.start')}
          hint={t(settings.is_start_fixed ? 'settings.startFixed' : 'settings.startHint')}
          disabled={settings.is_start_fixed}
        />
        <TextField name="due_days" label={t('settings.dueDays')} inputMode="numeric" />
      </FieldRow>
      <FieldRow>
        <SelectField
          name="schedule"
          label={t('settings.schedule')}
          hint={
            isScheduleSaved && t('settings.nextRun', { date: formatDateTime(settings.next_run_at ?? '') })
          }
          options={runSchedules.map((value) => ({ value, label: t(`schedule.${value}`) }))}
        />
        {schedule === 'monthly' && (
          <TextField name="run_day" label={t('settings.runDay')} inputMode="numeric" />
        )}
      </FieldRow>
      {schedule !== 'off' && (
        <CheckboxField name="auto_finalize" label={t('run.finalize')} hint={t('settings.autoHint')} />
      )}
      <CheckboxField name="mail_invoices" label={t('settings.mail')} hint={t('settings.mailHint')} />
      <FieldRow>
        <TextField
          name="number_prefix"
          label={t('settings.prefix')}
          hint={t('settings.prefixHint', { example: `${number_prefix}00042` })}
          maxLength={billingLimits.numberPrefix}
          optional
        />
      </FieldRow>
      <TextField
        name="seller_details"
        label={t('settings.seller')}
        rows={3}
        maxLength={billingLimits.paragraph}
        optional
      />
      <TextField
        name="invoice_note"
        label={t('settings.note')}
        hint={t('settings.noteHint')}
        rows={3}
        maxLength={billingLimits.paragraph}
        optional
      />
      <Flex justify="end">
        <SubmitButton>{t('settings.save')}</SubmitButton>
      </Flex>
    </Stack>
  );
}
