import type { PhoneLine } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Notice, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** What staff must know, on whichever tab, of a line whose number is missing or cannot be shown. */
export function NumberNotices({ line }: { line: PhoneLine }): ReactElement {
  const t = useTexts();
  const { primary_number_id, emergency_number, may_present_number, e911_location } = line;
  if (line.is_shared_mailbox) return <Notice>{t('page.sharedMailbox')}</Notice>;
  return (
    <>
      {emergency_number === null && <Notice tone="danger">{t('page.noEmergencyNumber')}</Notice>}
      {emergency_number && !primary_number_id && !e911_location && (
        <Notice tone="warning">
          {t('page.standInNumber', { number: showNumber(`+${emergency_number}`) })}
        </Notice>
      )}
      {primary_number_id && !may_present_number && (
        <Notice tone="warning">
          {t('page.unprovenNumber')}{' '}
          <TextLink to={paths.number(primary_number_id)}>{t('page.prove')}</TextLink>
        </Notice>
      )}
    </>
  );
}
