import { signOut } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import { confirm } from '@patchbay/shared-ui/core';
import type { Action } from '@reduxjs/toolkit';
import { useAppDispatch } from '../store/store';
import { useTexts } from '../texts';

/** Revokes the token, then signs out or locks with `action`. If the server cannot be told, the user decides. */
export function useLeave(): (action: Action) => Promise<void> {
  const t = useTexts();
  const dispatch = useAppDispatch();
  return async (action) => {
    const leaves = await signOut.mutationFn({}).then(
      () => true,
      (error: unknown) =>
        // A token that the server refuses needs no revoking.
        (error instanceof ApiError && error.status === 401) ||
        confirm({ title: t('toolbar.logout'), text: t('toolbar.logoutFailed') }),
    );
    if (leaves) dispatch(action);
  };
}
