import { addonRoutes } from './addons/routes';
import { couponRoutes } from './coupons/routes';
import { catalogueImpactRoutes } from './impact';
import { planRoutes } from './plans/routes';
import { revenueRoutes } from './revenue/routes';
import { subscriptionRoutes } from './subscriptions/routes';

export const catalogueRoutes = [
  ...planRoutes,
  ...addonRoutes,
  ...couponRoutes,
  ...subscriptionRoutes,
  ...revenueRoutes,
  ...catalogueImpactRoutes,
];
