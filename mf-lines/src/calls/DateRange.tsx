import { Input, Labelled } from '@patchbay/shared-ui/core';
import { useState, type ReactNode } from 'react';
import { useTexts } from '../texts';

/** As YYYY-MM-DD. An end that is open is empty. */
export interface Days {
  from: string;
  to: string;
}

interface Entry {
  typed: Days;
  /** The keys of the last `value`, and of the changes that have yet to come back as one. */
  applied: string;
  awaited: string[];
}

const keyOf = ({ from, to }: Days): string => `${from},${to}`;

/** Two date inputs. What is typed is applied as soon as it is a range in the past. */
export function DateRange({ value, onChange }: { value: Days; onChange: (days: Days) => void }): ReactNode {
  const t = useTexts();
  // Sweden writes the viewer's own date as a date input does.
  const [today] = useState(() => new Date().toLocaleDateString('sv'));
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
  const errorOf = (days: Days, end: keyof Days): string | undefined => {
    if (days[end] > today) return t('calls.future');
    const isBackwards = end === 'to' && days.to !== '' && !isUnfinished(days.to) && days.to < days.from;
    return isBackwards ? t('calls.backwards') : undefined;
  };
  const ends = ['from', 'to'] as const;
  const change = (days: Days): void => {
    const isUsable = ends.every((end) => !isUnfinished(days[end]) && !errorOf(days, end));
    setState({ typed: days, applied, awaited: isUsable ? [...awaited, keyOf(days)] : awaited });
    if (isUsable) onChange(days);
  };

  return ends.map((end) => (
    <Labelled
      key={end}
      label={t(`calls.${end}Date`)}
      error={errorOf(typed, end)}
      flex="1 1 8rem"
      maxW={{ md: '40' }}
    >
      {(control) => (
        <Input
          {...control}
          type="date"
          max={today}
          value={typed[end]}
          onChange={({ target }) => change({ ...typed, [end]: target.value })}
        />
      )}
    </Labelled>
  ));
}
