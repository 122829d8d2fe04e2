import { Notice } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { usePlatform } from '../platform';
import { RemoteView } from '../RemoteView';
import { useTexts } from '../texts';
import type { SlotName, SlotProps } from './slotProps';

export interface SlotElementProps<Name extends SlotName> {
  name: Name;
  props: SlotProps[Name];
  /** Says so when no live remote contributes, for a screen that cannot work without one. */
  required?: boolean;
  /** Shown for each contribution while it loads, in place of the usual skeleton. */
  placeholder?: ReactNode;
  /** For a slot the size of a button: a contribution takes no room while it loads, and only a button's if it fails. */
  compact?: boolean;
}

/** Renders what the live remotes contribute to a slot, in order. Each loads, fails and retries on its own. */
export function Slot<Name extends SlotName>({
  name,
  props,
  required,
  placeholder,
  compact,
}: SlotElementProps<Name>): ReactNode {
  const t = useTexts();
  const contributions = usePlatform().contributionsTo(name);
  if (required && contributions.length === 0)
    return <Notice tone="warning">{t('slotEmpty', { slot: name })}</Notice>;
  return contributions.map(({ key, tab, ...contribution }) => (
    <RemoteView key={key} {...contribution} props={props} placeholder={placeholder} compact={compact} />
  ));
}
