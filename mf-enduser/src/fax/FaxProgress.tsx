import { cancelFax, type FaxMessage } from '@patchbay/shared-api';
import { faxRetries } from '@patchbay/shared-api/rules';
import { Button, Flex, formatDateTime, Span, useAction } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { faxIds } from './faxes';

/** Which attempt a fax is at, and the means to cancel one that waits. */
export function FaxProgress({ fax, name }: { fax: FaxMessage; name: string }): ReactElement | null {
  const t = useTexts();
  const cancel = useAction(cancelFax);
  const { delivery_status: delivery, next_attempt_at: next } = fax;
  const count = { attempt: fax.attempt ?? 1, attempts: faxRetries.attempts };
  const isRetried = count.attempt > 1 && delivery !== 'cancelled';
  if (!isRetried && delivery !== 'queued') return null;

  return (
    <Flex align="center" wrap="wrap" columnGap="3" rowGap="1">
      {isRetried && (
        <Span color="fg.muted" fontSize="xs">
          {next ? t('fax.nextAttempt', { ...count, time: formatDateTime(next) }) : t('fax.attempt', count)}
        </Span>
      )}
      {delivery === 'queued' && (
        <Button
          writes
          size="sm"
          aria-label={t('fax.stopNamed', { name })}
          busy={cancel.busy}
          onClick={() => void cancel.run(faxIds(fax), { success: t('fax.cancelled') })}
        >
          {t('fax.stop')}
        </Button>
      )}
    </Flex>
  );
}
