import { Span } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../../texts';
import { Facts } from '../display/Facts';

/** How a field is told of when two people have changed it. */
export interface FieldWording<Value = unknown> {
  label: ReactNode;
  /** For a value that does not speak for itself, such as an id. */
  show?(value: Value): ReactNode;
}

interface ClashValuesProps {
  theirs: unknown;
  mine: unknown;
  field?: FieldWording;
}

export function ClashValues({ theirs, mine, field }: ClashValuesProps): ReactElement {
  const t = useTexts();
  const plainly = (value: unknown): string => {
    if (typeof value === 'boolean') return t(value ? 'clash.on' : 'clash.off');
    if (typeof value !== 'object' || value === null) return String(value ?? '');
    return Object.values(value)
      .map(plainly)
      .filter(Boolean)
      .join(Array.isArray(value) ? ', ' : ' ');
  };
  const shown = (value: unknown): ReactNode => (
    <Span overflowWrap="anywhere">
      {(field?.show ? field.show(value) : plainly(value)) || t('clash.empty')}
    </Span>
  );
  return (
    <Facts
      items={[
        { label: t('clash.theirs'), value: shown(theirs) },
        { label: t('clash.mine'), value: shown(mine) },
      ]}
    />
  );
}
