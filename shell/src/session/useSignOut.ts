import { signOut } from '@patchbay/shared-api';
import { confirm } from '@patchbay/shared-ui/core';
import { useAppDispatch } from '../store/store';
import { useTexts } from '../texts';
import { signedOut } from './sessionSlice';

/** Revokes the token, then forgets it. If the server cannot be told, the user decides. */
export function useSignOut(): () => Promise<void> {
  const t = useTexts();
  const dispatch = useAppDispatch();
  return async () => {
    const leaves = await signOut.mutationFn({}).then(
      () => true,
      () => confirm({ title: t('toolbar.logout'), text: t('toolbar.logoutFailed') }),
    );
    if (leaves) dispatch(signedOut());
  };
}
