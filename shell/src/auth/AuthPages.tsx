import type { ReactElement } from 'react';
import { Navigate, useLocation, useRoutes } from 'react-router';
import { useAppSelector } from '../store/store';
import { authPath } from './authPaths';
import { LoginPage } from './LoginPage';

export function AuthPages(): ReactElement | null {
  const isSignedIn = useAppSelector(({ session }) => session.token !== undefined);
  const returnTo: string = useLocation().state?.returnTo ?? '/';

  return useRoutes([
    { path: authPath('login'), element: isSignedIn ? <Navigate to={returnTo} replace /> : <LoginPage /> },
    { path: '*', element: <Navigate to={authPath('login')} replace /> },
  ]);
}
