import type { Voicemail } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Badge, Flex, formatDateTime, Stack, Text } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useTexts } from './texts';

const tones = {
  waiting: undefined,
  unconfirmed: 'warning',
  sent: undefined,
  delivered: 'success',
  simulated: 'accent',
  failed: 'danger',
  opted_out: 'warning',
  limited: 'warning',
} as const;

/** What became of the latest notice to each of a box's phones. */
export function LastTexts({ texts }: { texts: Voicemail['last_texts'] }): ReactNode {
  const t = useTexts();
  if (texts.length === 0) return null;
  return (
    <Stack role="list" aria-label={t('text.title')} gap="1">
      {texts.map(({ to, status, reason, at }) => (
        <Flex role="listitem" key={to} align="center" wrap="wrap" columnGap="2">
          {showNumber(to)}
          <Badge tone={tones[status]}>{t(`text.status.${status}`)}</Badge>
          <Text color="fg.muted">
            {formatDateTime(at)}
            {reason && ` · ${reason}`}
            {(status === 'unconfirmed' || status === 'opted_out' || status === 'limited') &&
              ` · ${t(`text.why.${status}`)}`}
          </Text>
        </Flex>
      ))}
    </Stack>
  );
}
