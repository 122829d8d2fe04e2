import type { PhoneNumber } from '@patchbay/shared-api';
import { Badge, Flex, formatDateTime, Span } from '@patchbay/shared-ui/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { awaitsProof } from './standing';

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
  // A line that has no name goes by its number, which the row shows already.
  const target =
    number.destination?.name ??
    number.extension_name ??
    (number.line_label !== number.number_display && number.line_label);
  return (
    <Span py="1" lineHeight="short" color={used_as === 'unassigned' ? 'fg.muted' : undefined}>
      {t(`usage.${used_as}`)}{' '}
      {target && (
        <Span
          display="block"
          maxW={{ base: '28', md: '32' }}
          color="fg.muted"
          fontSize="xs"
          title={target}
          truncate
        >
          {target}
        </Span>
      )}
    </Span>
  );
}
