import { listCallLegs, type Call, type DataOf } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Card, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { polling } from '../line/polling';
import { useTexts, type Texts } from '../texts';
import { durationOf } from './callWords';

type Leg = DataOf<typeof listCallLegs>['data'][number];

/** The details that have a sentence of their own. */
const ways = [
  'open',
  'closed',
  'holiday',
  'no_choice',
  'wrong_choice',
  'attended',
  'no_members',
  'timed_out',
  'pressed_key',
] as const;
const plainReasons: Leg['reason'][] = ['ring', 'outbound', 'emergency'];

/** Where a call went, step by step. A call that only rang its line, or was only dialed, says that by itself. */
export function CallLegs({ call }: { call: Call }): ReactNode {
  const t = useTexts();
  const query = useQuery({
    ...listCallLegs({ call_id: call.id }),
    refetchInterval: call.ended_at === null && polling.refetchInterval,
  });
  if (query.isPending || query.data?.data.every(({ reason }) => plainReasons.includes(reason))) return null;
  return (
    <Card title={t('calls.legs.title')}>
      <QueryView query={query}>
        {({ data }) => (
          <Stack as="ol" gap="3">
            {data.map((leg) => (
              <li key={leg.id}>
                <Text overflowWrap="anywhere">{whatHappened(t, leg)}</Text>
                {leg.through_carrier && (
                  <Text color="fg.muted" fontSize="xs">
                    {[outcomeOf(t, leg), t(`calls.cost.${leg.cost_type}`), payerOf(t, leg)].join(' · ')}
                  </Text>
                )}
              </li>
            ))}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}

function whatHappened(t: Texts, leg: Leg): string {
  const { reason, destination, destination_label, answered_at, detail } = leg;
  const { type, extension, number = null } = destination;
  const name = destination_label ?? extension ?? (showNumber(number) || t('calls.legs.someLine'));
  const to =
    type === 'hang_up'
      ? t('calls.legs.hangUp')
      : type === 'voicemail'
        ? t('calls.legs.mailbox', { name })
        : name;
  const way = ways.find((each) => each === detail);
  if (reason === 'queue' && !way)
    return t(answered_at ? 'calls.legs.queueAnswered' : 'calls.legs.queue', { to });
  if (way) return t(`calls.legs.by.${way}`, { to });
  if (reason === 'menu' && detail) return t('calls.legs.by.keys', { to, keys: detail });
  if (type === 'line' && answered_at && reason !== 'park' && reason !== 'pickup')
    return t('calls.legs.answered', { to });
  return t(reason === 'emergency' || reason === 'ring' ? 'calls.legs.outbound' : `calls.legs.${reason}`, {
    to,
    slot: detail ?? '',
  });
}

function outcomeOf(t: Texts, leg: Leg): string {
  if (leg.ended_at === null) return t('calls.legs.live');
  return leg.answered_at ? (durationOf(leg) ?? '0:00') : t('calls.legs.unanswered');
}

function payerOf(t: Texts, { phone_line_id, line_label }: Leg): string {
  return phone_line_id
    ? t('calls.legs.paidBy', { line: line_label ?? t('calls.legs.someLine') })
    : t('calls.legs.paidByCustomer');
}
