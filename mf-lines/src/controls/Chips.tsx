import { lineLimits } from '@patchbay/shared-api/rules';
import { Flex, IconButton, Input, Labelled, Span, useReadOnly } from '@patchbay/shared-ui/core';
import { X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useUnsaved } from '../saving/UnsavedGuard';
import { useTexts } from '../texts';

export interface ChipsProps {
  label: string;
  values: string[];
  error?: string;
  disabled?: boolean;
  /** What is wrong with an entry, if anything. */
  check?: (entry: string) => string | undefined;
  onChange: (values: string[]) => void;
}

/** A list of recipients. Enter or leaving the box adds what was typed. */
export function Chips({ label, values, error, check, disabled, onChange }: ChipsProps): ReactElement {
  const t = useTexts();
  const isReadOnly = useReadOnly();
  const [draft, setDraft] = useState<{ text: string; fault?: string }>({ text: '' });
  const entry = draft.text.trim();
  useUnsaved(entry !== '');

  const add = (): void => {
    if (!entry) return;
    const max = lineLimits.recipients;
    const fault = values.length < max ? check?.(entry) : t('chips.full', { max });
    if (fault) return setDraft({ ...draft, fault });
    if (!values.includes(entry)) onChange([...values, entry]);
    setDraft({ text: '' });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add();
  };

  return (
    <Labelled label={label} error={draft.fault ?? error}>
      {(control) => (
        <Flex wrap="wrap" align="center" gap="2">
          {values.map((value) => (
            <Flex key={value} align="center" ps="2" minW={0} bg="bg.muted" borderRadius="md">
              <Span overflowWrap="anywhere">{value}</Span>
              <IconButton
                writes
                size="sm"
                icon={X}
                disabled={disabled}
                label={t('chips.remove', { value })}
                onClick={() => onChange(values.filter((other) => other !== value))}
              />
            </Flex>
          ))}
          <Input
            {...control}
            flex="1 1 12rem"
            w="auto"
            placeholder={t('chips.add')}
            disabled={disabled || isReadOnly}
            value={draft.text}
            onChange={({ target }) => setDraft({ text: target.value })}
            onKeyDown={onKeyDown}
            onBlur={add}
          />
        </Flex>
      )}
    </Labelled>
  );
}
