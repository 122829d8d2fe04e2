import { getCustomerStats, listCustomers } from '@patchbay/shared-api';
import { defineRemote, firstPage } from '@patchbay/shared-platform/config';
import { MapPin, Upload, UserRound, Users, UsersRound } from 'lucide-react';

const business = { role: 'staff', group: 'business', whileViewing: 'business' } as const;
const ofOffice = { role: 'enduser', needs: 'office.view', edits: 'office.users' } as const;

export default defineRemote({
  routes: [
    {
      path: '/customers/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/list/CustomersPage.tsx',
      edits: 'customers.edit',
      queries: [listCustomers(firstPage), getCustomerStats()],
    },
    {
      path: '/customer/:id',
      role: 'staff',
      module: './src/customer/CustomerPage.tsx',
      edits: 'customers.edit',
    },
    {
      path: '/wizard/new-customer',
      role: 'staff',
      module: './src/wizard/WizardPage.tsx',
      edits: 'customers.edit',
      layout: 'focused',
    },
    {
      path: '/deleted/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/deleted/DeletedPage.tsx',
    },
    { path: '/imports', role: 'staff', module: './src/imports/ImportsPage.tsx' },
    { path: '/users/customer', role: 'staff', module: './src/users/UsersPage.tsx', edits: 'office.users' },
    {
      path: '/user_groups/customer',
      role: 'staff',
      module: './src/groups/GroupsPage.tsx',
      edits: 'office.users',
    },
    { ...ofOffice, path: '/users/customer', module: './src/users/UsersPage.tsx' },
    { ...ofOffice, path: '/user_groups/customer', module: './src/groups/GroupsPage.tsx' },
    {
      path: '/locations/customer',
      role: 'staff',
      module: './src/locations/LocationsPage.tsx',
      edits: 'lines.edit',
    },
  ],
  navigation: [
    {
      label: 'list.title',
      icon: Users,
      to: '/customers',
      role: 'staff',
      group: 'manage',
      order: 100,
      alsoAt: ['/customer', '/deleted'],
    },
    { label: 'imports.title', icon: Upload, to: '/imports', role: 'staff', group: 'manage', order: 190 },
    { ...business, label: 'users.title', icon: UserRound, to: '/users/customer', order: 220 },
    { ...business, label: 'groups.title', icon: UsersRound, to: '/user_groups/customer', order: 230 },
    { ...business, label: 'locations.title', icon: MapPin, to: '/locations/customer', order: 260 },
  ],
  slots: [
    { slot: 'dashboard.card/v1', kind: 'parcel', module: './src/dashboard/ResidentialParcel.tsx', order: 10 },
    { slot: 'dashboard.card/v1', kind: 'parcel', module: './src/dashboard/BusinessParcel.tsx', order: 20 },
    { slot: 'import.form/v1', kind: 'component', module: './src/imports/ImportForm.tsx' },
    {
      slot: 'rates.import/v1',
      kind: 'component',
      module: './src/imports/RatesImportForm.tsx',
      edits: 'billing.edit',
    },
    { slot: 'customer.picker/v1', kind: 'component', module: './src/picker/CustomerPicker.tsx' },
    {
      slot: 'customer.emergencyContacts/v1',
      kind: 'component',
      module: './src/emergency/EmergencyContactsCard.tsx',
      edits: 'customers.edit',
    },
  ],
});
