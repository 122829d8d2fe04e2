import { randomUUID } from 'node:crypto';
import { newBusinessUser } from '../../../business/testing/business';
import { allStaff, writingStaff, type Attempts } from '../Attempt';

const customer = '/v2/customers/{customer_id}';

export const businessAttempts: Attempts = {
  'GET /v2/business_users/impact/delete': { allowed: allStaff, query: 'ids={business_user_id}' },
  'GET /v2/user_groups/impact/delete': { allowed: allStaff, query: 'ids={user_group_id}' },
  'GET /v2/locations/impact/delete': { allowed: allStaff, query: 'ids={location_id}' },
  [`GET ${customer}/users`]: { allowed: allStaff },
  [`POST ${customer}/users`]: {
    allowed: writingStaff,
    body: async ({ partner, ids }) => ({
      ...newBusinessUser((await partner.add.line(ids.customer_id)).id),
      user_group_id: ids.user_group_id,
    }),
  },
  [`PUT ${customer}/users/{business_user_id}`]: {
    allowed: writingStaff,
    body: ({ ids }) => ({ user_group_id: ids.user_group_id }),
  },
  [`DELETE ${customer}/users/{business_user_id}`]: { allowed: writingStaff },
  [`GET ${customer}/user_groups`]: { allowed: allStaff },
  [`GET ${customer}/user_groups/report`]: { allowed: allStaff },
  [`POST ${customer}/user_groups`]: {
    allowed: writingStaff,
    body: ({ ids }) => ({ name: randomUUID(), member_ids: [ids.business_user_id] }),
  },
  [`PUT ${customer}/user_groups/{user_group_id}`]: {
    allowed: writingStaff,
    body: ({ ids }) => ({ member_ids: [ids.business_user_id] }),
  },
  [`DELETE ${customer}/user_groups/{user_group_id}`]: { allowed: writingStaff },
  [`GET ${customer}/locations`]: { allowed: allStaff },
  [`GET ${customer}/locations/report`]: { allowed: allStaff },
  [`GET ${customer}/locations/stats`]: { allowed: allStaff },
  [`POST ${customer}/locations`]: {
    allowed: writingStaff,
    body: ({ ids }) => ({ name: randomUUID(), timezone: 'UTC', address_id: ids.address_id }),
  },
  [`PUT ${customer}/locations/{location_id}`]: {
    allowed: writingStaff,
    body: ({ ids }) => ({ extension_ids: [ids.extension_id] }),
  },
  [`DELETE ${customer}/locations/{location_id}`]: { allowed: writingStaff },
};
