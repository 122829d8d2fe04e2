import type { ReactElement } from 'react';
import { Navigate, useRoutes } from 'react-router';
import { Branded } from '../brand/Branded';
import { useAppSelector } from '../store/store';
import { authPath, type AuthPage } from './authPaths';
import { ForgotPasswordPage } from './ForgotPasswordPage';
import { LockPage } from './LockPage';
import { LoginPage } from './LoginPage';
import { RegisterPage } from './RegisterPage';
import { ResetPasswordPage } from './ResetPasswordPage';
import { useAuthState } from './useAuthState';
import { useBranding } from './useBranding';

export function AuthPages(): ReactElement {
  const brand = useBranding().data?.brand ?? null;
  const isSignedIn = useAppSelector(({ session }) => session.token !== undefined);
  const { returnTo = '/' } = useAuthState();
  const untilSignedIn = (page: ReactElement): ReactElement =>
    isSignedIn ? <Navigate to={returnTo} replace /> : page;

  const pages = {
    login: untilSignedIn(<LoginPage />),
    'login-v2': untilSignedIn(<LoginPage variant="v2" />),
    register: untilSignedIn(<RegisterPage />),
    'register-v2': untilSignedIn(<RegisterPage variant="v2" />),
    lock: untilSignedIn(<LockPage />),
    // A mailed link may be opened in a browser where someone else is signed in.
    'forgot-password': <ForgotPasswordPage />,
    'reset-password': <ResetPasswordPage />,
  } satisfies Record<AuthPage, ReactElement>;

  const shown = useRoutes([
    ...Object.entries(pages).map(([page, element]) => ({ path: `/pages/auth/${page}`, element })),
    { path: '*', element: <Navigate to={authPath('login')} replace /> },
  ]);
  return <Branded brand={brand}>{shown}</Branded>;
}
