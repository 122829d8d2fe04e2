import { Checkbox, Flex, Input, Labelled } from '@patchbay/shared-ui/core';
import type { Filter, List } from '@patchbay/shared-ui/data';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { callTypes } from './callList';

type State = List<unknown>['state'];
type Setting = Omit<Filter, 'field'>;

/** The filters that are always at hand: the range of dates, the types of call, and any `children`. */
export function CallFilters({ state, children }: { state: State; children?: ReactNode }): ReactElement {
  const t = useTexts();
  const [dates, setDates] = filterOn(state, 'start_time');
  const [type, setType] = filterOn(state, 'type');
  const [from = '', to = ''] = rangeOf(dates);
  const [onlyType] = type?.values ?? [];

  return (
    <Flex wrap="wrap" align="flex-end" gap="3">
      {children}
      <DateInput label={t('calls.fromDate')} value={from} onChange={(day) => setDates(settingFor(day, to))} />
      <DateInput label={t('calls.toDate')} value={to} onChange={(day) => setDates(settingFor(from, day))} />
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

function rangeOf(dates: Setting | undefined): (string | undefined)[] {
  const [first, second] = dates?.values ?? [];
  if (dates?.operator === 'between') return [first, second];
  if (dates?.operator === 'on') return [first, first];
  return [dates?.operator === 'gte' ? first : undefined, dates?.operator === 'lte' ? first : undefined];
}

function settingFor(from: string, to: string): Setting | undefined {
  if (from && to) return { operator: 'between', values: [from, to] };
  return from || to ? { operator: from ? 'gte' : 'lte', values: [from || to] } : undefined;
}

interface DateInputProps {
  label: string;
  value: string;
  onChange: (day: string) => void;
}

function DateInput({ label, value, onChange }: DateInputProps): ReactElement {
  const t = useTexts();
  // Sweden writes the viewer's own date as a date input does.
  const [today] = useState(() => new Date().toLocaleDateString('sv'));
  // While a year is typed it passes through 0002 and 0202, which are shown but not applied.
  const [draft, setDraft] = useState<{ day: string; over: string }>();
  const shown = draft?.over === value ? draft.day : value;
  const change = (day: string): void => {
    const isUsable = day === '' || (day >= '2000' && !isFuture(day));
    setDraft(isUsable ? undefined : { day, over: value });
    if (isUsable) onChange(day);
  };
  const isFuture = (day: string): boolean => day.length > today.length || day > today;

  return (
    <Labelled
      label={label}
      error={isFuture(shown) ? t('calls.future') : undefined}
      flex="1 1 8rem"
      maxW={{ md: '40' }}
    >
      {(control) => (
        <Input
          {...control}
          type="date"
          max={today}
          value={shown}
          onChange={({ target }) => change(target.value)}
        />
      )}
    </Labelled>
  );
}
