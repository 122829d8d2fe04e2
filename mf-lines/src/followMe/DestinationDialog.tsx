import type { FollowMe } from '@patchbay/shared-api';
import { lineLimits, newFollowMeDestination, showNumber } from '@patchbay/shared-api/rules';
import { CheckboxField, FieldRow, RecordDialog, SelectField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { DestinationField } from '../controls/DestinationField';
import { rethrowForEntry } from '../saving/rethrowForEntry';
import { useTexts } from '../texts';
import { saveFollowMe, type Destination, type FollowMeProps } from './followMeChange';
import { ringTimes } from './ringTimes';
import { changing } from './steps';

const blank = { ...newFollowMeDestination, phone_number: '' };

interface DestinationDialogProps extends FollowMeProps {
  /** Without one, a destination is added at the end. */
  entry?: Destination;
  onClose: () => void;
}

export function DestinationDialog({
  editor,
  followMe,
  entry,
  onClose,
}: DestinationDialogProps): ReactElement {
  const t = useTexts();
  const times = ringTimes(t, lineLimits.followMeRing);
  const entryIn = ({ destinations }: FollowMe): Destination | undefined =>
    destinations.find(({ phone_number }) => phone_number === entry?.phone_number);

  return (
    <RecordDialog
      title={entry ? t('edit', { number: showNumber(entry.phone_number) }) : t('followMe.add')}
      record={followMe}
      valuesOf={(stored) => {
        const { phone_number, delay, timeout, confirm } = entryIn(stored) ?? entry ?? blank;
        return {
          phone_number: showNumber(phone_number),
          delay: String(delay),
          timeout: String(timeout),
          confirm,
        };
      }}
      bodyOf={(values, stored) => {
        const { destinations } = stored;
        const known = entryIn(stored);
        const typed = { ...values, delay: Number(values.delay), timeout: Number(values.timeout) };
        const added = { ...blank, ...typed, order: destinations.length + 1 };
        return { destinations: known ? changing(known, typed)(destinations) : [...destinations, added] };
      }}
      onUpdate={async (body, stored) => {
        if (entry && !entryIn(stored)) throw new Error(t('saving.entryGone'));
        return saveFollowMe(t, editor, body).catch(rethrowForEntry);
      }}
      schema={object({ phone_number: string().trim().required(t('numberRequired')) })}
      enabledWhen="changed"
      onClose={onClose}
    >
      <DestinationField name="phone_number" label={t('phoneNumber')} line={editor.line} linesOnly />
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
    </RecordDialog>
  );
}
