import { Stack } from '@chakra-ui/react';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../../texts';
import { Button } from '../controls/Button';
import { Dialog } from './Dialog';
import { ImpactView, useImpact, type Impact } from './impact';

export interface Confirmation {
  title: string;
  text: string;
  /** From `impactOf`. The action cannot be confirmed until the server has said what it affects. */
  impact?: Impact;
  /** Shown under the text, such as a list of consequences. */
  details?: ReactNode;
  confirmLabel?: string;
  cancelLabel?: string;
  /** Marks an action that cannot be undone. */
  danger?: boolean;
}

interface Question extends Confirmation {
  answer: (confirmed: boolean) => void;
}

let asking: Question | undefined;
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
  const question = useSyncExternalStore(subscribe, () => asking);
  return question && <ConfirmDialog {...question} />;
}

function ConfirmDialog(question: Question): ReactElement {
  const { title, text, impact, details, confirmLabel, cancelLabel, danger, answer } = question;
  const t = useTexts();
  const affected = useImpact(impact);
  const isAllowed = !impact || affected.data?.effects.every(({ blocks }) => !blocks);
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
          <Button variant={danger ? 'danger' : 'primary'} disabled={!isAllowed} onClick={() => answer(true)}>
            {confirmLabel ?? t('ok')}
          </Button>
        </>
      }
    >
      {impact ? (
        <Stack gap="4">
          <ImpactView impact={impact} answer={affected} />
          {details}
        </Stack>
      ) : (
        details
      )}
    </Dialog>
  );
}
