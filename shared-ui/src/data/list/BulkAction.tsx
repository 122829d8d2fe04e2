import { useChakraContext } from '@chakra-ui/react';
import { useMutation } from '@tanstack/react-query';
import type { LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../core/controls/Button';
import { confirm, type Confirmation } from '../../core/overlays/confirm';
import { toast } from '../../core/overlays/toast';
import { messageOf } from '../../core/states/EmptyState';
import type { Mutation } from '../../core/states/useAction';
import { useTexts } from '../../texts';
import type { Selection } from '../table/useSelection';

export interface BulkMutation<Row, Variables> {
  run: (variables: (row: Row) => Variables) => Promise<void>;
  busy: boolean;
}

const mostFailuresListed = 5;

/**
 * Applies a mutation to each selected row, and refreshes what it writes once, at the end. `success` is shown
 * only if every row succeeded. Otherwise the rows that failed are named with their reasons, and stay selected.
 */
export function useBulkMutation<Row, Variables>(
  selection: Selection<Row>,
  { mutationFn, meta }: Mutation<Variables>,
  success: string,
): BulkMutation<Row, Variables> {
  const t = useTexts();
  const { mutateAsync, isPending } = useMutation({
    meta,
    mutationFn: async (variables: (row: Row) => Variables) => {
      const failures: { row: Row; reason: string }[] = [];
      for (const row of selection.rows) {
        await mutationFn(variables(row)).catch((error: unknown) =>
          failures.push({ row, reason: messageOf(error) }),
        );
      }
      return failures;
    },
  });

  const run = async (variables: (row: Row) => Variables): Promise<void> => {
    const failures = await mutateAsync(variables);
    selection.replace(failures.map(({ row }) => row));
    if (failures.length === 0) return toast.success(success);
    const lines = failures
      .slice(0, mostFailuresListed)
      .map(({ row, reason }) => `${selection.nameOf(row)}: ${reason}`);
    toast.error(t('list.failedRows', { count: failures.length, total: selection.rows.length }), {
      description: [...lines, ...(failures.length > lines.length ? ['…'] : [])].join('\n'),
    });
  };
  return { run, busy: isPending };
}

export interface BulkActionProps<Row, Variables> {
  label: string;
  icon?: LucideIcon;
  selection: Selection<Row>;
  mutation: Mutation<Variables>;
  variables: (row: Row) => NoInfer<Variables>;
  /** Asked first. */
  confirmation?: Confirmation;
  success: string;
}

/** A button that runs `useBulkMutation`. Use the hook itself for an action that first needs a dialog. */
export function BulkAction<Row, Variables>(props: BulkActionProps<Row, Variables>): ReactElement {
  const { label, icon, selection, mutation, variables, confirmation, success } = props;
  const { run, busy } = useBulkMutation(selection, mutation, success);
  const { token } = useChakraContext();
  const start = async (): Promise<void> => {
    if (!confirmation || (await confirm(confirmation))) await run(variables);
  };
  return (
    <Button
      writes
      icon={icon}
      busy={busy}
      // Inline, for the reason in `ListToolbar`.
      style={confirmation?.danger ? { color: token('colors.danger.fg') } : undefined}
      onClick={() => void start()}
    >
      {label}
    </Button>
  );
}
