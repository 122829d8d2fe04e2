const prefix = '/pages/auth/';

export type AuthPage = 'login';

export function authPath(page: AuthPage): string {
  return prefix + page;
}

export function isAuthPath(pathname: string): boolean {
  return pathname.startsWith(prefix);
}
