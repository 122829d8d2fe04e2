import { arrive, button, click, element, fill, heading, notSee, see, text, visit, type Step } from './steps';

export const demoPassword = 'Patchbay-demo1';
export type DemoAccount = 'partner' | 'support' | 'billing' | 'readonly' | 'customer' | 'manager' | 'rival';

export function submitCredentials(email: string, password: string): Step[] {
  return [fill('Email', email), fill('Password', password), click(button('Sign in'))];
}

export function signIn(account: DemoAccount): Step[] {
  return [
    visit('/pages/auth/login'),
    ...submitCredentials(`${account}@demo.example`, demoPassword),
    arrive(['customer', 'manager'].includes(account) ? /^\/home$/ : /^\/dashboard-overview$/),
  ];
}

export const signOut: Step[] = [
  click(button(/^Account:/)),
  click(element('menuitem', 'Logout')),
  arrive(/^\/pages\/auth\/login$/),
];

export const returnToDeepLink: Step[] = [
  visit('/customers/business'),
  ...submitCredentials('partner@demo.example', 'not the password'),
  see(text('Wrong username or password')),
  ...submitCredentials('partner@demo.example', demoPassword),
  arrive(/^\/customers\/business$/),
  see(heading('Customers')),
  ...signOut,
  visit('/customers'),
  see(heading('Sign in')),
  notSee(heading('Customers')),
];
