import { mutation, query, type Schemas } from './operations';

export type Plan = Schemas['Plan'];

export const listPlans = query('/v2/plans', { reads: ['plans'] });
export const getPlan = query('/v2/plans/{plan_id}', { reads: ['plans'] });
export const createPlan = mutation('post', '/v2/plans', { writes: ['plans'] });
export const updatePlan = mutation('put', '/v2/plans/{plan_id}', { writes: ['plans'] });
export const getPlanArchivalImpact = query('/v2/plans/impact/archive', { reads: ['plans', 'subscriptions'] });
