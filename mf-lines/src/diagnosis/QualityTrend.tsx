import { listQualityByDay, type DataOf } from '@patchbay/shared-api';
import { gradeOf } from '@patchbay/shared-api/rules';
import type { SlotProps } from '@patchbay/shared-platform';
import { Box, Card, Flex, formatDay, formatNumber, QueryView, Text } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { gradeTones } from './gradeTones';
import { useTexts } from './texts';

type Day = DataOf<typeof listQualityByDay>['data'][number];

const bestScore = 4.5;

/** A bar for each of the last days. Nothing for a customer without a measured call. */
export function QualityTrend({ customerId }: SlotProps['customer.section/v1']): ReactNode {
  const t = useTexts();
  const query = useQuery(listQualityByDay({ customer_id: customerId }));
  if (query.isPending || query.data?.data.every(({ calls }) => calls === 0)) return null;
  return (
    <Card title={t('trend.title')}>
      <QueryView query={query}>{({ data }) => <Trend days={data} />}</QueryView>
    </Card>
  );
}

function Trend({ days }: { days: Day[] }): ReactElement {
  const t = useTexts();
  const sum = (field: 'calls' | 'poor_calls'): string =>
    formatNumber(days.reduce((total, day) => total + day[field], 0));
  return (
    <>
      <Text>{t('trend.summary', { poor: sum('poor_calls'), calls: sum('calls'), days: days.length })}</Text>
      <Flex mt="3" h="16" gap="0.5" align="flex-end" borderBottomWidth="1px">
        {days.map((day) => (
          <Bar key={day.day} {...day} />
        ))}
      </Flex>
      <Flex mt="1" justify="space-between" fontSize="xs" color="fg.muted">
        {[days.at(0), days.at(-1)].map((day) => day && <span key={day.day}>{formatDay(day.day)}</span>)}
      </Flex>
      <Flex mt="2" columnGap="3" wrap="wrap" fontSize="xs" color="fg.muted">
        {t('trend.legend')}
        {(['good', 'fair', 'poor'] as const).map((grade) => (
          <Flex key={grade} align="center" gap="1">
            <Box boxSize="2" borderRadius="xs" bg={`${gradeTones[grade]}.fg`} />
            {t(`grade.${grade}`)}
          </Flex>
        ))}
      </Flex>
    </>
  );
}

function Bar({ day, calls, poor_calls, score }: Day): ReactElement {
  const t = useTexts();
  if (score === null) return <Box flex="1" />;
  const label = t('trend.day', { day: formatDay(day), score: formatNumber(score), poor: poor_calls, calls });
  return (
    <Box
      role="img"
      aria-label={label}
      title={label}
      flex="1"
      borderTopRadius="xs"
      bg={`${gradeTones[gradeOf(score)]}.fg`}
      style={{ height: `${(100 * score) / bestScore}%` }}
    />
  );
}
