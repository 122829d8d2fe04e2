import { signIn, type InputOf } from '@patchbay/shared-api';
import { ApiError } from '@patchbay/shared-api/transport';
import type { Action } from '@reduxjs/toolkit';
import { useState } from 'react';
import { signedIn } from '../session/sessionSlice';
import { useAppDispatch } from '../store/store';
import { useTexts } from '../texts';

/** What a password or a provider earns: a token, or a challenge that a code must answer. */
export type FirstStep = Awaited<ReturnType<typeof signIn.mutationFn>>;

export interface SecondStep {
  challenge: string;
  onToken: (token: string) => void;
  onCancel: () => void;
}

interface SignIn {
  /** Rejects with an error on the password only for wrong credentials, and not for throttling or an outage. */
  withPassword: (credentials: InputOf<typeof signIn>['body']) => Promise<void>;
  proceed: (answer: FirstStep) => void;
  /** Set while a code is awaited. */
  secondStep: SecondStep | undefined;
}

export function useSignIn(enter: (token: string) => Action = signedIn): SignIn {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const [challenge, setChallenge] = useState<string>();
  const onToken = (token: string): void => void dispatch(enter(token));
  const proceed = (answer: FirstStep): void =>
    answer.access_token ? onToken(answer.access_token) : setChallenge(answer.challenge);

  return {
    proceed,
    secondStep: challenge ? { challenge, onToken, onCancel: () => setChallenge(undefined) } : undefined,
    async withPassword(body) {
      // Here and on the other pages, not through useMutation, whose cache would keep the password.
      const answer = await signIn.mutationFn({ body }).catch((error: unknown) => {
        const isWrong = error instanceof ApiError && error.status === 401;
        throw isWrong ? new ApiError(401, error.message, { password: t('auth.wrongCredentials') }) : error;
      });
      proceed(answer);
    },
  };
}
