import { useLocation } from 'react-router';
import type { AuthState } from './authPaths';

export function useAuthState(): AuthState {
  return useLocation().state ?? {};
}
