import type { PhoneNumber } from '@patchbay/shared-api';
import { Badge, Flex, formatDateTime, Span, type Tone } from '@patchbay/shared-ui/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { awaitsProof } from './standing';

const tones: Record<PhoneNumber['used_as'], Tone> = {
  ring_group: 'accent',
  bridge: 'accent',
  unassigned: 'neutral',
  primary_number: 'success',
  virtual_number: 'accent',
};

/** How a number is used, or else why it cannot be, with a warning if it lacks proof or an emergency address. */
export function NumberUsage({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  return (
    <Flex align="center" gap="1.5">
      <UsageBadge number={number} />
      {awaitsProof(number) && <Badge tone="warning">{t('proof.unproven')}</Badge>}
      {number.lacks_e911 && (
        <Span role="img" aria-label={t('list.noE911')} title={t('list.noE911')} color="warning.fg">
          <TriangleAlert aria-hidden />
        </Span>
      )}
    </Flex>
  );
}

function UsageBadge({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  const { status, used_as, is_aging, aging_until } = number;
  if (status !== 'enabled' && status !== 'reseller_inventory') {
    return (
      <Badge dot tone={status === 'pending' ? 'warning' : 'neutral'}>
        {status === 'pending' && number.port_order_id ? t('status.porting') : t(`status.${status}`)}
      </Badge>
    );
  }
  if (is_aging && aging_until) {
    const date = formatDateTime(aging_until).replace(/ .*/, '');
    return (
      <Span py="1" color="fg.muted" fontSize="xs" lineHeight="short">
        <Span display="block" color="fg" fontWeight="medium">
          {t('status.aging')}
        </Span>{' '}
        {t('status.until', { date })}
      </Span>
    );
  }
  return <Badge tone={tones[used_as]}>{t(`usage.${used_as}`)}</Badge>;
}
