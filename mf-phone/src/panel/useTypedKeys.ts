import { useEffect } from 'react';

/** Tells of each of a phone's keys that is typed on the keyboard, outside any field. */
export function useTypedKeys(onKey: (key: string) => void): void {
  useEffect(() => {
    const listen = ({ key, target, repeat, ctrlKey, altKey, metaKey }: KeyboardEvent): void => {
      // Some layouts type # with AltGr, which Windows reports as Ctrl and Alt.
      const isShortcut = metaKey || (ctrlKey && !altKey);
      const isInField = target instanceof Element && target.matches('input, textarea, select');
      if (/^[\d*#+]$/.test(key) && !repeat && !isShortcut && !isInField) onKey(key);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [onKey]);
}
