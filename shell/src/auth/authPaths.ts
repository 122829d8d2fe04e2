const prefix = '/pages/auth/';

export type AuthPage =
  'login' | 'login-v2' | 'register' | 'register-v2' | 'forgot-password' | 'reset-password' | 'lock';

export function authPath(page: AuthPage): string {
  return prefix + page;
}

export function isAuthPath(pathname: string): boolean {
  return pathname.startsWith(prefix);
}

/** What the pages before sign-in hand each other, in the history entry. */
export interface AuthState {
  /** Where to go once signed in. */
  returnTo?: string;
  /** The address whose password has just been chosen. */
  passwordSetFor?: string;
}
