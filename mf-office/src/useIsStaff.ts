import { useSession } from '@patchbay/shared-platform';

/** False for an office's own administrator, who has these screens without what adds or moves a line or a number. */
export function useIsStaff(): boolean {
  return useSession().role === 'staff';
}
