import type { PhoneLine } from '@patchbay/shared-api';
import { Badge, Span, type Tone } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const tones: Record<Exclude<PhoneLine['e911_status'], 'active'>, Tone> = {
  disabled: 'warning',
  pending: 'neutral',
  failed: 'danger',
};

export function E911Status({
  line: { e911_status, e911_error, emergency_number, e911_location, is_shared_mailbox },
}: {
  line: PhoneLine;
}): ReactElement {
  const t = useTexts();
  if (is_shared_mailbox) return <Span color="fg.muted">{t('e911.noPhone')}</Span>;
  if (e911_location && emergency_number) return <Span color="fg.muted">{t('e911.byLocation')}</Span>;
  if (emergency_number === null) return <Badge tone="danger">{t('e911.noNumber')}</Badge>;
  if (e911_status === 'active') return <Span color="fg.muted">{t('e911Status.active')}</Span>;
  return (
    <>
      <Badge tone={tones[e911_status]}>{t(`e911Status.${e911_status}`)}</Badge>
      {e911_error && (
        <Span display="block" py="1" color="fg.muted" fontSize="xs" whiteSpace="normal">
          {e911_error}
        </Span>
      )}
    </>
  );
}
