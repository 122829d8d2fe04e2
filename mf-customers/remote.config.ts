import { defineRemote } from '@patchbay/shared-platform/config';
import { Users } from 'lucide-react';

export default defineRemote({
  routes: [{ path: '/customers/:filter?', role: 'staff', module: './src/list/CustomersPage.tsx' }],
  navigation: [
    {
      label: 'list.title',
      icon: Users,
      to: '/customers',
      role: 'staff',
      group: 'manage',
      order: 100,
      alsoAt: ['/customer'],
    },
  ],
  slots: [],
});
