import { defineRemote } from '@patchbay/shared-platform/config';
import { Tags } from 'lucide-react';

export default defineRemote({
  routes: [{ path: '/plans/:filter?', role: 'staff', module: './src/plans/PlansPage.tsx' }],
  navigation: [
    { label: 'plans.navigation', icon: Tags, to: '/plans', role: 'staff', group: 'sales', order: 300 },
  ],
  slots: [],
});
