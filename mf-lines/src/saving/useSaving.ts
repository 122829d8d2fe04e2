import { updateLine } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { toast } from '@patchbay/shared-ui/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useRef, useState } from 'react';
import { useTexts } from '../texts';
import { useUnloadWarning } from './useUnloadWarning';

export interface Change<Data, Answer = unknown> {
  /** Resolves to false if the user thought better of it. */
  send: () => Promise<Answer>;
  /** What to show until the server has answered. */
  preview?: (data: Data) => Data;
  success: string;
}

export interface Saving<Data> {
  /** The stored data, with the changes that are on their way. */
  shown: (stored: Data) => Data;
  /** For a form, which shows a refusal itself: it rejects. */
  save: <Answer>(change: Change<Data, Answer>) => Promise<Answer>;
  /** For a control that saves as it changes. A refusal brings the old value back, and is told in a toast. */
  autoSave: (change: Change<Data>) => Promise<void>;
}

/** Sends changes to what a query holds, one at a time and in order. Call it where that query is read. */
export function useSaving<Data>(queryKey: readonly unknown[]): Saving<Data> {
  const t = useTexts();
  const client = useQueryClient();
  const { mutateAsync } = useMutation({
    mutationFn: (sending: Promise<unknown>) => sending,
    meta: updateLine.meta,
    gcTime: 0,
  });
  const [pending, setPending] = useState<Change<Data>[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const latest = useRef<Change<Data>>(undefined);
  useUnloadWarning(pending.length > 0);

  const carryOut = async <Answer>(change: Change<Data, Answer>): Promise<Answer> => {
    try {
      const sending = change.send();
      const [answer] = await Promise.all([sending, mutateAsync(sending)]);
      // The preview stays until the stored data has caught up, or the old value would flash back.
      await client.refetchQueries({ queryKey }, { cancelRefetch: false });
      // Quick changes share one message, which comes with the last of them.
      const isRepeated = latest.current !== change && latest.current?.success === change.success;
      if (answer !== false && !isRepeated) toast.success(change.success);
      return answer;
    } finally {
      setPending((all) => all.filter((other) => other !== change));
    }
  };
  const save = <Answer>(change: Change<Data, Answer>): Promise<Answer> => {
    setPending((all) => [...all, change]);
    latest.current = change;
    const turn = queue.current.then(() => carryOut(change));
    queue.current = turn.catch(() => undefined);
    return turn;
  };

  return {
    shown: (stored) => pending.reduce((data, { preview }) => preview?.(data) ?? data, stored),
    save,
    autoSave: (change) =>
      save(change).then(
        () => undefined,
        (error: Error) => toast.error(new Error(t('saving.undone', { reason: reasonOf(error) }))),
      ),
  };
}

function reasonOf(error: Error): string {
  return (error instanceof ApiError && Object.values(error.fields).join(' ')) || error.message;
}
