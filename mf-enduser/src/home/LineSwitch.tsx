import { updateLine } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { useSession } from '@patchbay/shared-platform';
import { Switch, toast } from '@patchbay/shared-ui/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { homeLines } from './homeLines';

interface LineSwitchProps {
  label: string;
  hint?: string | null;
  /** Whether the provider allows the feature on this line. */
  allowed: boolean;
  /** Whether the user's group is kept from changing it. */
  locked?: boolean;
  stored: boolean;
  save: (isOn: boolean) => Promise<unknown>;
  /** Given while it cannot be switched on without asking something first. */
  ask?: () => void;
}

/** Moves at once, saves its changes in order, and goes back if one is refused. */
export function LineSwitch({
  label,
  hint,
  allowed,
  locked,
  stored,
  save,
  ask,
}: LineSwitchProps): ReactElement {
  const t = useTexts();
  const provider = useSession().user.wlname;
  const client = useQueryClient();
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (isOn: boolean) => save(isOn),
    meta: updateLine.meta,
    scope: { id: useId() },
    onSuccess: (_, isOn) => toast.success(t(isOn ? 'home.switchedOn' : 'home.switchedOff', { label })),
    onError: (error) =>
      toast.error(t('home.notChanged', { label }), {
        description: (error instanceof ApiError && Object.values(error.fields).join(' ')) || error.message,
      }),
    // It stays pending until the list has caught up, or the old position would flash back.
    onSettled: () => client.refetchQueries({ queryKey: homeLines.queryKey }, { cancelRefetch: false }),
  });
  return (
    <Switch
      label={label}
      hint={allowed ? (locked ? t('home.locked') : hint) : t('home.notAllowed', { provider })}
      disabled={!allowed || locked}
      checked={allowed && (isPending ? variables : stored)}
      onChange={(isOn) => (isOn && ask ? ask() : mutate(isOn))}
    />
  );
}
