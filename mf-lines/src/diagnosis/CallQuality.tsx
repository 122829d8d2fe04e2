import { listCallQuality } from '@patchbay/shared-api';
import { gradeOf } from '@patchbay/shared-api/rules';
import type { SlotProps } from '@patchbay/shared-platform';
import { Badge, Card, Flex, formatNumber, QueryView, Stack, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { complaintsOf, type End } from './complaintsOf';
import { gradeTones } from './gradeTones';
import { useTexts } from './texts';

/** Nothing for a call that was not measured. */
export function CallQuality({ callId }: SlotProps['call.section/v1']): ReactNode {
  const t = useTexts();
  const query = useQuery(listCallQuality({ call_id: callId }));
  if (query.isPending || query.data?.data.length === 0) return null;
  return (
    <Card title={t('quality.title')}>
      <QueryView query={query}>
        {({ data }) => (
          <Stack as="ul" gap="4">
            {data.map((end) => (
              <EndQuality key={end.id} end={end} />
            ))}
          </Stack>
        )}
      </QueryView>
    </Card>
  );
}

function EndQuality({ end }: { end: End }): ReactElement {
  const t = useTexts();
  const { phone_line_id, line_label, score, jitter_ms, round_trip_ms } = end;
  const grade = gradeOf(score);
  const complaints = complaintsOf(end).map((complaint) => t(`quality.complaint.${complaint}`));
  const figures = [
    t('quality.score', { score: formatNumber(score) }),
    t('quality.loss', { from: formatNumber(end.lost_in_percent), to: formatNumber(end.lost_out_percent) }),
    t('quality.jitter', { ms: jitter_ms }),
    round_trip_ms !== null && t('quality.roundTrip', { ms: round_trip_ms }),
  ];
  return (
    <Stack as="li" gap="1">
      <Flex justify="space-between" align="center" gap="2">
        <Text fontWeight="medium">
          {phone_line_id ? (line_label ?? t('quality.phone')) : t('quality.carrier')}
        </Text>
        <Badge tone={gradeTones[grade]}>{t(`grade.${grade}`)}</Badge>
      </Flex>
      {complaints.length > 0 && (
        <Text>{[...complaints, t(phone_line_id ? 'quality.atPhone' : 'quality.atCarrier')].join(' ')}</Text>
      )}
      <Text fontSize="xs" color="fg.muted">
        {figures.filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
}
