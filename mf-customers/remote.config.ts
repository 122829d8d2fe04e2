import { defineRemote } from '@patchbay/shared-platform/config';
import { Users } from 'lucide-react';

export default defineRemote({
  routes: [
    { path: '/customers/:filter?', role: 'staff', module: './src/list/CustomersPage.tsx' },
    { path: '/customer/:id', role: 'staff', module: './src/customer/CustomerPage.tsx' },
    { path: '/wizard/new-customer', role: 'staff', module: './src/wizard/WizardPage.tsx', layout: 'focused' },
  ],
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
  slots: [
    { slot: 'dashboard.card/v1', kind: 'parcel', module: './src/dashboard/ResidentialParcel.tsx', order: 10 },
    { slot: 'dashboard.card/v1', kind: 'parcel', module: './src/dashboard/BusinessParcel.tsx', order: 20 },
    { slot: 'customer.picker/v1', kind: 'component', module: './src/picker/CustomerPicker.tsx' },
  ],
});
