import { useSyncExternalStore, type ReactNode } from 'react';
import { useTexts } from '../../texts';
import { Button } from '../controls/Button';
import { Dialog } from './Dialog';

export interface Confirmation {
  title: string;
  text: string;
  /** Shown under the text, such as a list of consequences. */
  details?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  /** Marks an action that cannot be undone. */
  danger?: boolean;
}

let asking: (Confirmation & { answer: (confirmed: boolean) => void }) | undefined;
const listeners = new Set<() => void>();

function show(next: typeof asking): void {
  asking = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    // With nowhere left to show it, as after signing out, an open question is declined.
    if (listeners.size === 0) asking?.answer(false);
  };
}

/** Asks the user, and resolves to whether they agreed. */
export function confirm(confirmation: Confirmation): Promise<boolean> {
  asking?.answer(false);
  return new Promise((resolve) => {
    const answer = (confirmed: boolean): void => {
      show(undefined);
      resolve(confirmed);
    };
    show({ ...confirmation, answer });
  });
}

export function ConfirmOutlet(): ReactNode {
  const t = useTexts();
  const question = useSyncExternalStore(subscribe, () => asking);
  if (!question) return null;

  const { title, text, details, confirmLabel, cancelLabel, danger, answer } = question;
  return (
    <Dialog
      role="alertdialog"
      size="sm"
      title={title}
      description={text}
      onClose={() => answer(false)}
      footer={
        <>
          <Button onClick={() => answer(false)}>{cancelLabel ?? t('cancel')}</Button>
          <Button variant={danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
            {confirmLabel ?? t('ok')}
          </Button>
        </>
      }
    >
      {details}
    </Dialog>
  );
}
