import type { BusinessUser } from '@patchbay/shared-api';
import { isAnotherPerson } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';
import { formatDateTime, Notice } from '@patchbay/shared-ui/core';
import { CheckboxField, useFormField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** What a user leaves on their old line, and what they get of a line's past. */
export function HandoverInputs({ user }: { user?: BusinessUser }): ReactElement {
  const t = useTexts();
  const mayHandOver = !useSession().user.business_user;
  const lineId = useFormField<string>('phone_line_id').value;
  const isNewLine = lineId !== '' && lineId !== user?.phone_line_id;
  const typed = {
    first_name: useFormField<string>('first_name').value,
    email: useFormField<string>('email').value,
  };
  const isSuccessor = !isNewLine && user?.phone_line_id && isAnotherPerson(user, typed);
  const since = !isNewLine && !isSuccessor && user?.history_from;
  return (
    <>
      {isSuccessor && <Notice>{t('users.successorText', { name: user.name })}</Notice>}
      {isNewLine && user?.phone_line_id && (
        <>
          <Notice>{t('users.leavingText')}</Notice>
          <CheckboxField
            name="keep_settings"
            label={t('users.keepSettings')}
            hint={t('users.keepSettingsHint')}
          />
        </>
      )}
      {mayHandOver && (isNewLine || isSuccessor || since) && (
        <CheckboxField
          name="hand_over"
          label={t('users.handOver')}
          hint={since ? t('users.historyFrom', { time: formatDateTime(since) }) : t('users.handOverHint')}
        />
      )}
    </>
  );
}
