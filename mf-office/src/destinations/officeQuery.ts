import {
  everyRow,
  listDestinations,
  listMenus,
  listRingGroups,
  listSchedules,
  type DataOf,
  type Menu,
  type RingGroup,
  type Schedule,
} from '@patchbay/shared-api';
import type { UseQueryOptions } from '@tanstack/react-query';

export type Target = DataOf<typeof listDestinations>['data'][number];

/** All that a customer's calls can be sent to, with the ways out of each. */
export interface Office {
  targets: Target[];
  schedules: Schedule[];
  menus: Menu[];
  groups: RingGroup[];
}

export function officeQuery(customer_id: string): UseQueryOptions<Office> {
  const all = listDestinations({ customer_id });
  return {
    queryKey: ['mf-office/office', customer_id],
    meta: all.meta,
    async queryFn(context) {
      const [targets, schedules, menus, groups] = await Promise.all([
        all.queryFn(context),
        everyRow(listSchedules, { customer_id }).queryFn(context),
        everyRow(listMenus, { customer_id }).queryFn(context),
        everyRow(listRingGroups, { customer_id }).queryFn(context),
      ]);
      return { targets: targets.data, schedules: schedules.data, menus: menus.data, groups: groups.data };
    },
  };
}
