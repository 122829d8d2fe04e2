import { changeInternationalCalling, type DataOf, type getInternationalCalling } from '@patchbay/shared-api';
import { mostDailyMinutes } from '@patchbay/shared-api/rules';
import { CheckboxField, RadioField, RecordDialog, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { number, object } from 'yup';
import { useTexts } from '../texts';
import { CountriesField } from './CountriesField';

interface InternationalDialogProps {
  customerId: string;
  limits: DataOf<typeof getInternationalCalling>;
  onClose: () => void;
}

export function InternationalDialog({
  customerId: customer_id,
  limits,
  onClose,
}: InternationalDialogProps): ReactElement {
  const t = useTexts();
  const change = useMutation(changeInternationalCalling);
  const badCap = t('international.capInvalid');
  return (
    <RecordDialog
      title={t('international.title')}
      description={t('international.advice')}
      record={limits}
      valuesOf={({ countries, satellite, daily_minutes }) => ({
        reach: countries ? 'listed' : 'every',
        countries: countries ?? [],
        satellite,
        daily_minutes: String(daily_minutes),
      })}
      bodyOf={({ reach, countries, satellite, daily_minutes }) => ({
        countries: reach === 'every' ? null : countries.toSorted(),
        satellite,
        daily_minutes: Number(daily_minutes),
      })}
      schema={object({
        daily_minutes: number()
          .required(badCap)
          .typeError(badCap)
          .integer(badCap)
          .min(0, badCap)
          .max(mostDailyMinutes, badCap),
      })}
      onUpdate={(body) => change.mutateAsync({ customer_id, body })}
      success={t('international.saved')}
      onClose={onClose}
    >
      <TextField name="daily_minutes" label={t('international.cap')} hint={t('international.capHint')} />
      <RadioField
        name="reach"
        label={t('international.reach')}
        options={[
          { value: 'listed', label: t('international.listed') },
          { value: 'every', label: t('international.every') },
        ]}
      />
      <ListedCountries />
      <CheckboxField
        name="satellite"
        label={t('international.satellite')}
        hint={t('international.satelliteHint')}
      />
    </RecordDialog>
  );
}

function ListedCountries(): ReactNode {
  return useFormField<string>('reach').value === 'listed' && <CountriesField name="countries" />;
}
