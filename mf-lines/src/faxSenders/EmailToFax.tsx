import { getFaxSenders } from '@patchbay/shared-api';
import { ErrorState, Notice, Stack } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { LineToggle } from '../controls/LineToggle';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';
import { SenderList } from './SenderList';

/** The line's switch for e-mail to fax, and who may send. It can always be switched off. */
export function EmailToFax({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { id: line_id, outgoing_fax_email2fax: isOn } = editor.line;
  const { data: senders, error, refetch } = useQuery(getFaxSenders({ line_id }));
  const domain = senders?.domain;

  return (
    <>
      <LineToggle
        editor={editor}
        name="outgoing_fax_email2fax"
        label={t('fax.emailToFax')}
        disabled={!isOn && !domain}
        hint={senders && (domain ? t('faxSenders.address', { domain }) : t('faxSenders.needsDomain'))}
      />
      {!senders && error && <ErrorState error={error} onRetry={() => void refetch()} />}
      {isOn && senders?.domain && (
        <Stack gap="3" ms="6">
          {senders.is_simulated && <Notice>{t('faxSenders.simulated')}</Notice>}
          <SenderList lineId={line_id} senders={senders} />
        </Stack>
      )}
    </>
  );
}
