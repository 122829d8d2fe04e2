import type { Permission } from '@patchbay/shared-api/rules';
import { useSession } from '@patchbay/shared-platform';

const rights: Record<string, Permission> = {
  schedule: 'office.hours',
  menu: 'office.menus',
  ring_group: 'office.groups',
  queue: 'office.groups',
};

/** What it takes to change a step, given as a choice or as its type. Only staff change one that has none. */
export function rightFor(step: string): Permission | undefined {
  return rights[step.split(':')[0] ?? ''];
}

export function useMayChange(): (step: string) => boolean {
  const { role, user } = useSession();
  return (step) => {
    const right = rightFor(step);
    return right ? user.permissions.includes(right) : role === 'staff';
  };
}
