import { Button, type ButtonProps } from '@patchbay/shared-ui/core';
import { useBulkMutation, type Selection } from '@patchbay/shared-ui/data';
import type { ReactElement } from 'react';

interface SelectionButtonProps<Message, Variables> extends Pick<ButtonProps, 'icon' | 'writes'> {
  label: string;
  selection: Selection<Message>;
  mutation: Parameters<typeof useBulkMutation<Message, Variables>>[1];
  variables: (message: Message) => NoInfer<Variables>;
  success: string;
}

/** Does one thing to each selected message. */
export function SelectionButton<Message, Variables>(
  props: SelectionButtonProps<Message, Variables>,
): ReactElement {
  const { label, selection, mutation, variables, success, ...button } = props;
  const { run, busy } = useBulkMutation(selection, mutation, success);
  return (
    <Button
      {...button}
      busy={busy}
      disabled={selection.rows.length === 0}
      onClick={() => void run(variables)}
    >
      {label}
    </Button>
  );
}
