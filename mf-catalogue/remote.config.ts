import { defineRemote } from '@patchbay/shared-platform/config';
import { Coins, Landmark, PackagePlus, ReceiptText, Repeat, Tags, TicketPercent } from 'lucide-react';

const sales = { role: 'staff', group: 'sales' } as const;
const billing = { role: 'staff', group: 'billing' } as const;

export default defineRemote({
  routes: [
    { path: '/plans/:filter?', role: 'staff', module: './src/plans/PlansPage.tsx' },
    { path: '/addons/:filter?', role: 'staff', module: './src/addons/AddonsPage.tsx' },
    { path: '/coupons/:filter?', role: 'staff', module: './src/coupons/CouponsPage.tsx' },
    {
      path: '/subscriptions/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/subscriptions/SubscriptionsPage.tsx',
    },
    {
      path: '/subscriptions/customer/:filter?',
      role: 'staff',
      module: './src/subscriptions/SubscriptionsPage.tsx',
    },
    { path: '/subscriptions/new', role: 'staff', module: './src/order/NewSubscriptionPage.tsx' },
    {
      path: '/subscriptions/unbilled',
      role: 'staff',
      showsEveryone: true,
      module: './src/revenue/UnbilledPage.tsx',
    },
    { path: '/subscription/:id', role: 'staff', module: './src/subscriptions/SubscriptionPage.tsx' },
    {
      path: '/subscriptions/underbilled',
      role: 'staff',
      showsEveryone: true,
      module: './src/invoices/UnderbilledPage.tsx',
    },
    {
      path: '/invoices/:filter?',
      role: 'staff',
      showsEveryone: true,
      module: './src/invoices/InvoicesPage.tsx',
    },
    { path: '/invoices/customer/:filter?', role: 'staff', module: './src/invoices/InvoicesPage.tsx' },
    { path: '/invoice/:id', role: 'staff', module: './src/invoices/InvoicePage.tsx' },
    { path: '/rates', role: 'staff', module: './src/rating/DecksPage.tsx' },
    { path: '/rates/decks/:id', role: 'staff', module: './src/rating/DeckPage.tsx' },
    { path: '/rates/unrated', role: 'staff', showsEveryone: true, module: './src/rating/UnratedPage.tsx' },
    { path: '/rates/margins', role: 'staff', showsEveryone: true, module: './src/rating/MarginsPage.tsx' },
    { path: '/taxes', role: 'staff', showsEveryone: true, module: './src/taxes/TaxesPage.tsx' },
    { path: '/taxes/report', role: 'staff', showsEveryone: true, module: './src/taxes/TaxReportPage.tsx' },
  ],
  groups: [{ key: 'billing', label: 'billing.group', order: 400 }],
  navigation: [
    { ...sales, label: 'plans.navigation', icon: Tags, to: '/plans', order: 300 },
    { ...sales, label: 'addons.title', icon: PackagePlus, to: '/addons', order: 310 },
    { ...sales, label: 'coupons.title', icon: TicketPercent, to: '/coupons', order: 320 },
    {
      ...sales,
      label: 'subscriptions.title',
      icon: Repeat,
      to: '/subscriptions',
      forCustomer: '/subscriptions/customer',
      order: 330,
      alsoAt: ['/subscription'],
    },
    {
      ...billing,
      label: 'billing.invoices',
      icon: ReceiptText,
      to: '/invoices',
      forCustomer: '/invoices/customer',
      order: 400,
      alsoAt: ['/invoice'],
    },
    { ...billing, label: 'rates.navigation', icon: Coins, to: '/rates', order: 440 },
    { ...billing, label: 'billing.taxes', icon: Landmark, to: '/taxes', order: 450 },
  ],
  slots: [
    { slot: 'call.section/v1', kind: 'component', module: './src/rating/CallPrice.tsx' },
    {
      slot: 'customer.section/v1',
      kind: 'component',
      module: './src/subscriptions/CustomerSubscriptions.tsx',
      order: 40,
    },
    {
      slot: 'customer.section/v1',
      kind: 'component',
      module: './src/invoices/CustomerBilling.tsx',
      order: 45,
    },
    {
      slot: 'customer.section/v1',
      kind: 'component',
      module: './src/taxes/CustomerExemptions.tsx',
      order: 47,
    },
    {
      slot: 'settings.tab/v1',
      kind: 'component',
      module: './src/invoices/BillingTab.tsx',
      tab: { key: 'billing', label: 'billing.group' },
      order: 20,
    },
    { slot: 'dashboard.revenue/v1', kind: 'component', module: './src/revenue/RevenueSummary.tsx' },
  ],
});
