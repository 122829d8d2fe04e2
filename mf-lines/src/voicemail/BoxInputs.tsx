import { Grid } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldGroup, FieldRow, SelectField, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { PinField } from './PinField';

const prompts = [
  'say_time',
  'skip_greeting',
  'say_caller_id',
  'skip_instructions',
  'say_duration',
  'skip_checkpin',
] as const;

/** `zone` is the stored one, which may be an alias that the browser does not list. */
export function BoxInputs({ zone }: { zone: string }): ReactElement {
  const t = useTexts();
  const zones = [...new Set([zone, ...Intl.supportedValuesOf('timeZone')])];
  return (
    <>
      <FieldRow>
        <PinField name="pin" />
        <SelectField
          name="timezone"
          label={t('voicemail.timezone')}
          options={zones.map((value) => ({ value, label: value.replaceAll('_', ' ') }))}
        />
      </FieldRow>
      <FieldRow>
        <TextField
          digitsOnly
          name="pickup_timeout"
          label={t('voicemail.pickup')}
          hint={t('voicemail.pickupHint')}
        />
        <TextField
          digitsOnly
          name="min_duration"
          label={t('voicemail.minDuration')}
          hint={t('voicemail.minDurationHint')}
        />
      </FieldRow>
      <FieldGroup label={t('voicemail.prompts')}>
        <Grid templateColumns={{ sm: '1fr 1fr' }} columnGap="4" rowGap="1">
          {prompts.map((name) => (
            <CheckboxField key={name} name={name} label={t(`voicemail.prompt.${name}`)} />
          ))}
        </Grid>
      </FieldGroup>
    </>
  );
}
