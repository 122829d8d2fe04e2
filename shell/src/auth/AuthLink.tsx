import { TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { authPath, type AuthPage } from './authPaths';
import { useAuthState } from './useAuthState';

/** A link between the pages before sign-in, which remembers where the user was going. */
export function AuthLink({ to, children }: { to: AuthPage; children: string }): ReactElement {
  const { returnTo } = useAuthState();
  return (
    <TextLink to={authPath(to)} state={{ returnTo }} display="inline-flex" alignItems="center" minH="6">
      {children}
    </TextLink>
  );
}
