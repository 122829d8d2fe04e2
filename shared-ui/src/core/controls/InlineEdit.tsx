import { chakra } from '@chakra-ui/react';
import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { useTexts } from '../../texts';
import { confirm } from '../overlays/confirm';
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

/** Text that is edited where it stands. Enter or leaving it saves, and Escape asks before it drops what was typed. */
export function InlineEdit({ label, value, onSave, ...input }: InlineEditProps): ReactElement {
  const t = useTexts();
  // The question takes the focus, and leaving the field must then not save.
  const isAsking = useRef(false);
  // A draft outlasts its save, until the stored value catches up.
  const [draft, setDraft] = useState<{ of: string; text: string; sent?: true }>();
  if (draft && draft.of !== value) setDraft(draft.sent ? undefined : { ...draft, of: value });

  const save = async (): Promise<void> => {
    if (!draft || draft.sent || isAsking.current) return;
    const text = draft.text.trim();
    if (text === value) return setDraft(undefined);
    setDraft({ ...draft, text, sent: true });
    if (!(await onSave(text))) setDraft(undefined);
  };
  const abandon = async (field: HTMLElement): Promise<void> => {
    if (!draft || draft.sent) return;
    if (draft.text.trim() === value) return setDraft(undefined);
    isAsking.current = true;
    const isDropped = await confirm({
      title: t('inlineEdit.title'),
      text: draft.text,
      confirmLabel: t('inlineEdit.discard'),
      cancelLabel: t('inlineEdit.keep'),
    });
    isAsking.current = false;
    if (isDropped) setDraft(undefined);
    field.focus();
  };
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent<HTMLElement>): void => {
    if (key === 'Enter') void save();
    if (key === 'Escape') void abandon(currentTarget);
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
