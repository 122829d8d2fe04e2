import { signIn, type InputOf } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import type { Action } from '@reduxjs/toolkit';
import { signedIn } from '../session/sessionSlice';
import { useAppDispatch } from '../store/store';
import { useTexts } from '../texts';

/** Rejects with an error on the password only for wrong credentials, and not for throttling or an outage. */
export function useSignIn(
  enter: (token: string) => Action = signedIn,
): (credentials: InputOf<typeof signIn>['body']) => Promise<void> {
  const t = useTexts();
  const dispatch = useAppDispatch();
  return async (body) => {
    // Here and on the other pages, not through useMutation, whose cache would keep the password.
    const { access_token } = await signIn.mutationFn({ body }).catch((error: unknown) => {
      const isWrong = error instanceof ApiError && error.status === 401;
      throw isWrong ? new ApiError(401, error.message, { password: t('auth.wrongCredentials') }) : error;
    });
    dispatch(enter(access_token));
  };
}
