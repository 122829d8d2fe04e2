import { dashboardRanges } from '@patchbay/shared-api/rules';
import { Button, Flex, useSearchParam } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Days = (typeof dashboardRanges)[number];

const usualDays = 30;

/** The range of days, which lives in the address as `days`. */
export function useRange(): [Days, (days: Days) => void] {
  const [asked, setAsked] = useSearchParam('days');
  return [
    dashboardRanges.find((days) => String(days) === asked) ?? usualDays,
    (days) => setAsked(days === usualDays ? null : String(days), { replace: true }),
  ];
}

export function RangePicker(): ReactElement {
  const t = useTexts();
  const [chosen, choose] = useRange();
  return (
    <Flex role="group" aria-label={t('range.label')} gap="0.5" p="0.5" borderWidth="1px" borderRadius="lg">
      {dashboardRanges.map((days) => (
        <Button
          key={days}
          size="sm"
          variant="ghost"
          aria-pressed={days === chosen}
          onClick={() => choose(days)}
        >
          {t('range.days', { days })}
        </Button>
      ))}
    </Flex>
  );
}
