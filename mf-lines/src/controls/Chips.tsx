import { lineLimits } from '@patchbay/shared-api/rules';
import { Flex, IconButton, Input, Labelled, Span, useReadOnly } from '@patchbay/shared-ui/core';
import { X } from 'lucide-react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useUnsaved } from '../saving/UnsavedGuard';
import { useTexts } from '../texts';

export interface ChipsProps {
  label: string;
  values: string[];
  /** What has been typed, and is not a chip yet. */
  draft: string;
  error?: string;
  disabled?: boolean;
  /** Otherwise only Enter adds the draft. A new chip can move what is below it, such as a button being pressed. */
  addsOnBlur?: boolean;
  /** What is wrong with an entry, if anything. */
  check?: (entry: string) => string | undefined;
  onChange: (values: string[]) => void;
  onDraft: (text: string) => void;
}

/** The list with a draft added to it. */
export function withDraft(values: string[], draft: string): string[] {
  const entry = draft.trim();
  return entry === '' || values.includes(entry) ? values : [...values, entry];
}

/** A list of recipients. */
export function Chips(props: ChipsProps): ReactElement {
  const { label, values, draft, error, check, disabled, addsOnBlur, onChange, onDraft } = props;
  const t = useTexts();
  const isReadOnly = useReadOnly();
  const [fault, setFault] = useState<string>();

  const type = (text: string): void => {
    setFault(undefined);
    onDraft(text);
  };
  const add = (): void => {
    const entry = draft.trim();
    if (!entry) return;
    const max = lineLimits.recipients;
    const found = values.length < max ? check?.(entry) : t('chips.full', { max });
    if (found) return setFault(found);
    if (!values.includes(entry)) onChange([...values, entry]);
    type('');
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add();
  };

  return (
    <Labelled label={label} error={fault ?? error}>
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
            value={draft}
            onChange={({ target }) => type(target.value)}
            onKeyDown={onKeyDown}
            onBlur={addsOnBlur ? add : undefined}
          />
        </Flex>
      )}
    </Labelled>
  );
}

/** For a list that has no Save button. */
export function InstantChips(
  props: Pick<ChipsProps, 'label' | 'values' | 'check' | 'onChange'>,
): ReactElement {
  const [draft, setDraft] = useState('');
  useUnsaved(draft.trim() !== '');
  return <Chips {...props} addsOnBlur draft={draft} onDraft={setDraft} />;
}
