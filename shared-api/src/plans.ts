import { query, type Schemas } from './operations';

export type Plan = Schemas['Plan'];

export const listPlans = query('/v2/plans', { reads: ['plans'] });
