import { lineLimits, newFollowMeDestination, showNumber } from '@patchbay/shared-api/rules';
import { CheckboxField, FieldRow, FormDialog, SelectField, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { useTexts } from '../texts';
import type { Destination } from './followMeChange';
import { ringTimes } from './ringTimes';

interface DestinationDialogProps {
  /** Without one, a destination is added at `nextOrder`. */
  entry?: Destination;
  nextOrder: number;
  onSubmit: (entry: Destination) => Promise<void>;
  onClose: () => void;
}

export function DestinationDialog({
  entry,
  nextOrder,
  onSubmit,
  onClose,
}: DestinationDialogProps): ReactElement {
  const t = useTexts();
  const start = entry ?? { ...newFollowMeDestination, phone_number: '', order: nextOrder };
  const number = showNumber(start.phone_number);
  const times = ringTimes(t, lineLimits.followMeRing);
  return (
    <FormDialog
      title={entry ? t('edit', { number }) : t('followMe.add')}
      initialValues={{
        ...start,
        phone_number: number,
        delay: String(start.delay),
        timeout: String(start.timeout),
      }}
      schema={object({ phone_number: string().trim().required(t('numberRequired')) })}
      enabledWhen="changed"
      onSubmit={(values) =>
        onSubmit({ ...values, delay: Number(values.delay), timeout: Number(values.timeout) })
      }
      onClose={onClose}
    >
      <TextField name="phone_number" type="tel" label={t('phoneNumber')} maxLength={lineLimits.destination} />
      <FieldRow>
        <SelectField name="delay" label={t('followMe.delay')} options={times} />
        <SelectField
          name="timeout"
          label={t('followMe.timeout')}
          hint={t('followMe.timeoutHint')}
          options={times}
        />
      </FieldRow>
      <CheckboxField name="confirm" label={t('followMe.confirm')} hint={t('followMe.confirmHint')} />
    </FormDialog>
  );
}
