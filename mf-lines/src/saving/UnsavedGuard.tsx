import { confirm } from '@patchbay/shared-ui/core';
import {
  createContext,
  useContext,
  useEffect,
  useEffectEvent,
  useState,
  type Dispatch,
  type ReactElement,
  type ReactNode,
  type SetStateAction,
} from 'react';
import { useBlocker } from 'react-router';
import { useTexts } from '../texts';
import { useUnloadWarning } from './useUnloadWarning';

const CountContext = createContext<Dispatch<SetStateAction<number>> | null>(null);

/** Tells the guard above that something here has been changed and not saved. */
export function useUnsaved(isUnsaved: boolean): void {
  const setCount = useContext(CountContext);
  useEffect(() => {
    if (!isUnsaved) return undefined;
    setCount?.((count) => count + 1);
    return () => setCount?.((count) => count - 1);
  }, [isUnsaved, setCount]);
}

/** Asks before the address changes, as it does with the tab. The router allows one blocker, so sections share it. */
export function UnsavedGuard({ children }: { children: ReactNode }): ReactElement {
  const t = useTexts();
  const [count, setCount] = useState(0);
  const blocker = useBlocker(count > 0);
  useUnloadWarning(count > 0);

  const ask = useEffectEvent(() =>
    confirm({
      title: t('saving.leaveTitle'),
      text: t('saving.leaveText'),
      confirmLabel: t('saving.discard'),
      cancelLabel: t('saving.stay'),
      danger: true,
    }),
  );
  // Each attempt has its own blocker. Its state is not enough: React may skip the idle one between two attempts.
  useEffect(() => {
    if (blocker.state !== 'blocked') return undefined;
    let isLatest = true;
    void ask().then((leaves) => isLatest && (leaves ? blocker.proceed() : blocker.reset()));
    return () => void (isLatest = false);
  }, [blocker]);

  return <CountContext value={setCount}>{children}</CountContext>;
}
