import { chakra } from '@chakra-ui/react';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { useReadOnly } from '../readOnly';

const QuietInput = chakra('input', {
  base: {
    w: 'full',
    minW: '32',
    h: '7',
    px: '1.5',
    bg: 'transparent',
    borderWidth: '1px',
    borderColor: 'transparent',
    borderRadius: 'sm',
    textOverflow: 'ellipsis',
    _hover: { borderColor: 'border.emphasized' },
    _focusVisible: { bg: 'bg.panel', outlineOffset: '-1px' },
  },
});

export interface InlineEditProps {
  label: string;
  placeholder: string;
  maxLength: number;
  value: string;
  /** Resolves to whether it was saved, as `useAction` does. If not, the stored value comes back. */
  onSave: (value: string) => Promise<boolean>;
}

/** Text that is edited where it stands. Enter or leaving it saves, and Escape puts it back. */
export function InlineEdit({ label, value, onSave, ...input }: InlineEditProps): ReactElement {
  // A draft outlasts its save, until the stored value catches up.
  const [draft, setDraft] = useState<{ of: string; text: string; sent?: true }>();
  if (draft && draft.of !== value) setDraft(draft.sent ? undefined : { ...draft, of: value });

  const save = async (): Promise<void> => {
    if (!draft || draft.sent) return;
    const text = draft.text.trim();
    if (text === value) return setDraft(undefined);
    setDraft({ ...draft, text, sent: true });
    if (!(await onSave(text))) setDraft(undefined);
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === 'Enter') void save();
    if (key === 'Escape') setDraft(undefined);
  };

  return (
    <QuietInput
      {...input}
      aria-label={label}
      title={input.placeholder}
      disabled={useReadOnly()}
      value={draft?.text ?? value}
      onChange={({ target }) => setDraft({ of: value, text: target.value })}
      onBlur={() => void save()}
      onKeyDown={onKeyDown}
    />
  );
}
