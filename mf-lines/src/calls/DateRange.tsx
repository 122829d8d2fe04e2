import { Input, Labelled, Select, viewerTimeZone } from '@patchbay/shared-ui/core';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../texts';
import { daysOfPeriod, periods, todayIn, type Days } from './periods';

interface Entry {
  typed: Days;
  /** The keys of the last `value`, and of the changes that have yet to come back as one. */
  applied: string;
  awaited: string[];
}

const anyTime: Days = { from: '', to: '' };
const keyOf = ({ from, to }: Days): string => `${from},${to}`;

/** A choice of periods, and the two dates that it sets. Whatever they say is applied, so the list never differs. */
export function DateRange({ value, onChange }: { value: Days; onChange: (days: Days) => void }): ReactNode {
  const t = useTexts();
  const today = todayIn(viewerTimeZone());
  // `value` follows the URL, a moment behind the keys, so only a value that was not typed here replaces them.
  const [{ typed, applied, awaited }, setState] = useState<Entry>({
    typed: value,
    applied: keyOf(value),
    awaited: [],
  });
  if (keyOf(value) !== applied) {
    const echo = awaited.indexOf(keyOf(value));
    setState({
      typed: echo < 0 ? value : typed,
      applied: keyOf(value),
      awaited: echo < 0 ? [] : awaited.slice(echo + 1),
    });
  }

  // While a year is typed it passes through 0002 and 0202.
  const isUnfinished = (day: string): boolean => day !== '' && day < '2000';
  const isBackwards = typed.to !== '' && !isUnfinished(typed.to) && typed.to < typed.from;
  const ends = ['from', 'to'] as const;
  const change = (days: Days): void => {
    const isUsable = !ends.some((end) => isUnfinished(days[end]));
    setState({ typed: days, applied, awaited: isUsable ? [...awaited, keyOf(days)] : awaited });
    if (isUsable) onChange(days);
  };

  const period = periods.find((other) => keyOf(daysOfPeriod(other, today)) === keyOf(typed));
  const isCustom = !period && keyOf(typed) !== keyOf(anyTime);
  const choose = (chosen: string): void => {
    const next = periods.find((other) => other === chosen);
    change(next ? daysOfPeriod(next, today) : anyTime);
  };

  return (
    <>
      <Labelled label={t('calls.period')} flex={{ base: '1 1 100%', sm: '1 1 8rem' }} maxW={{ md: '40' }}>
        {(control) => (
          <Select
            {...control}
            placeholder={t('calls.periods.any')}
            options={[
              ...periods.map((other) => ({ value: other, label: t(`calls.periods.${other}`) })),
              ...(isCustom ? [{ value: 'custom', label: t('calls.periods.custom') }] : []),
            ]}
            value={period ?? (isCustom ? 'custom' : '')}
            onChange={({ target }) => choose(target.value)}
          />
        )}
      </Labelled>
      {ends.map((end) => (
        <Labelled
          key={end}
          label={t(`calls.${end}Date`)}
          error={end === 'to' && isBackwards ? t('calls.backwards') : undefined}
          flex="1 1 8rem"
          maxW={{ md: '36' }}
        >
          {(control) => (
            <Input
              {...control}
              type="date"
              max={end === 'from' ? today : undefined}
              value={typed[end]}
              onChange={({ target }) => change({ ...typed, [end]: target.value })}
            />
          )}
        </Labelled>
      ))}
    </>
  );
}
