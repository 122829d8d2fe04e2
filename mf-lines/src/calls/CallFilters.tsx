import { Checkbox, Flex } from '@patchbay/shared-ui/core';
import type { Filter, List } from '@patchbay/shared-ui/data';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { callTypes } from './callList';
import { DateRange, type Days } from './DateRange';

type State = List<unknown>['state'];
type Setting = Omit<Filter, 'field'>;

/** The filters that are always at hand: the range of dates, the types of call, and any `children`. */
export function CallFilters({ state, children }: { state: State; children?: ReactNode }): ReactElement {
  const t = useTexts();
  const [dates, setDates] = filterOn(state, 'start_time');
  const [type, setType] = filterOn(state, 'type');
  const [onlyType] = type?.values ?? [];

  return (
    <Flex wrap="wrap" align="flex-end" gap="3">
      {children}
      <DateRange value={daysOf(dates)} onChange={(days) => setDates(settingFor(days))} />
      <Flex role="group" aria-label={t('calls.types')} align="center" gap="4" minH={{ md: '2.125rem' }}>
        {callTypes.map((value) => (
          <Checkbox
            key={value}
            role="switch"
            label={t(`calls.type.${value}`)}
            checked={!onlyType || onlyType === value}
            // Switching one off leaves the other, so the log is never of no type at all.
            onChange={({ target }) =>
              setType(
                target.checked
                  ? undefined
                  : { operator: 'is', values: callTypes.filter((other) => other !== value) },
              )
            }
          />
        ))}
      </Flex>
    </Flex>
  );
}

function filterOn(
  { definition, filters, q, search }: State,
  name: string,
): [Setting | undefined, (next?: Setting) => void] {
  const field = definition.fields.find((candidate) => candidate.name === name);
  const others = filters.filter((filter) => filter.field.name !== name);
  return [
    filters.find((filter) => filter.field.name === name),
    (next) => search(q, next && field ? [...others, { field, ...next }] : others),
  ];
}

function daysOf(dates: Setting | undefined): Days {
  const [first = '', second = ''] = dates?.values ?? [];
  if (dates?.operator === 'between') return { from: first, to: second };
  return { from: dates?.operator === 'gte' ? first : '', to: dates?.operator === 'lte' ? first : '' };
}

function settingFor({ from, to }: Days): Setting | undefined {
  if (from && to) return { operator: 'between', values: [from, to] };
  return from || to ? { operator: from ? 'gte' : 'lte', values: [from || to] } : undefined;
}
