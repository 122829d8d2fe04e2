import { Checkbox, Flex } from '@patchbay/shared-ui/core';
import type { Filter, List } from '@patchbay/shared-ui/data';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';
import { callTypes } from './callList';
import { CallSearch } from './CallSearch';
import { DateRange } from './DateRange';
import type { Days } from './periods';

type State = List<unknown>['state'];
type Setting = Omit<Filter, 'field'>;

/** The log's filter bar: a search, any `children`, the period, and the types of call. */
export function CallFilters({ state, children }: { state: State; children?: ReactNode }): ReactElement {
  const t = useTexts();
  const [dates, setDates] = filtersOn(state, 'start_time');
  const [types, setTypes] = filtersOn(state, 'type');
  const onlyType = types[0]?.values[0];

  return (
    <Flex role="search" aria-label={t('calls.filters')} wrap="wrap" align="flex-start" gap="3">
      <CallSearch applied={state.q} onSearch={(q) => state.search(q, state.filters)} />
      {children}
      <DateRange value={daysOf(dates)} onChange={(days) => setDates(settingsFor(days))} />
      <Flex
        role="group"
        aria-label={t('calls.types')}
        align="center"
        gap="4"
        minH={{ md: '2.125rem' }}
        mt={{ lg: '1.625rem' }}
      >
        {callTypes.map((value) => (
          <Checkbox
            key={value}
            role="switch"
            label={t(`calls.type.${value}`)}
            checked={!onlyType || onlyType === value}
            // Switching one off leaves the other, so the log is never of no type at all.
            onChange={({ target }) =>
              setTypes(
                target.checked
                  ? []
                  : [{ operator: 'is', values: callTypes.filter((other) => other !== value) }],
              )
            }
          />
        ))}
      </Flex>
    </Flex>
  );
}

/** The list as `ListPage` is to show it: the bar has the search, so the table offers no second one. */
export function withoutSearchButton<Row>(list: List<Row>): List<Row> {
  const { state } = list;
  return { ...list, state: { ...state, definition: { ...state.definition, searchLabel: undefined } } };
}

function filtersOn(
  { definition, filters, q, search }: State,
  name: string,
): [Setting[], (next: Setting[]) => void] {
  const field = definition.fields.find((candidate) => candidate.name === name);
  const others = filters.filter((filter) => filter.field.name !== name);
  return [
    filters.filter((filter) => filter.field.name === name),
    (next) => search(q, field ? [...others, ...next.map((setting) => ({ field, ...setting }))] : others),
  ];
}

function daysOf(dates: Setting[]): Days {
  const valuesOf = (wanted: Setting['operator']): string[] =>
    dates.find(({ operator }) => operator === wanted)?.values ?? [];
  const [from, to] = valuesOf('between');
  return { from: from ?? valuesOf('gte')[0] ?? '', to: to ?? valuesOf('lte')[0] ?? '' };
}

/** `between` would put a backwards range in order, and so list calls that the dates on screen rule out. */
function settingsFor({ from, to }: Days): Setting[] {
  if (from && to && from <= to) return [{ operator: 'between', values: [from, to] }];
  const ends: Setting[] = [
    { operator: 'gte', values: [from] },
    { operator: 'lte', values: [to] },
  ];
  return ends.filter(({ values }) => values[0]);
}
