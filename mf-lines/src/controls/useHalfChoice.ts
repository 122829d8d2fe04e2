import { useState } from 'react';
import { useUnsaved } from '../saving/UnsavedGuard';

/** For a choice that cannot be saved until a second value is given. It is shown, and counts as unsaved. */
export function useHalfChoice<Value>(
  stored: Value,
): [shown: Value, hold: (value: Value | undefined) => void] {
  const [held, hold] = useState<Value>();
  if (held === stored) hold(undefined);
  useUnsaved(held !== undefined);
  return [held ?? stored, hold];
}
