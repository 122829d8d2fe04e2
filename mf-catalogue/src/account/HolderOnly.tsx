import { paths, useSession } from '@patchbay/shared-platform';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router';

export function HolderOnly({ children }: { children: ReactElement }): ReactElement {
  return useSession().user.business_user ? <Navigate replace to={paths.home('enduser')} /> : children;
}
