import { useMutation, type MutationMeta } from '@tanstack/react-query';
import { confirm, type Confirmation } from '../overlays/confirm';
import { toast } from '../overlays/toast';

export interface Mutation<Variables> {
  mutationFn: (variables: Variables) => Promise<unknown>;
  meta: MutationMeta;
}

export interface Action<Variables> {
  /** Never rejects. Resolves to whether the change was made. */
  run: (
    variables: Variables,
    telling?: { confirmation?: Confirmation; success?: string },
  ) => Promise<boolean>;
  busy: boolean;
}

/** A change made by a button or a menu item: it asks first if need be, then toasts what really happened. */
export function useAction<Variables>(mutation: Mutation<Variables>): Action<Variables> {
  const { mutateAsync, isPending } = useMutation(mutation);
  return {
    busy: isPending,
    async run(variables, { confirmation, success } = {}) {
      if (confirmation && !(await confirm(confirmation))) return false;
      try {
        await mutateAsync(variables);
      } catch (error) {
        toast.error(error);
        return false;
      }
      if (success) toast.success(success);
      return true;
    },
  };
}
