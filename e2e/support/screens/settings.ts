import { openTab } from '../../../cypress/journeys/settings';
import { button, click, element, see, text, visit } from '../../../cypress/journeys/steps';
import { dialogShown, type Tour } from './Tour';

export const settingsTours: Tour[] = [
  {
    title: "the partner's settings and team",
    account: 'partner',
    stops: {
      'two-step set-up': [
        visit('/partner/settings'),
        click(button('Set up')),
        see(element('img', /^QR code/)),
      ],
      'customer defaults': [click(button('Cancel')), openTab('Customer Defaults'), see({ label: 'Country' })],
      whitelabel: [openTab('Whitelabel'), see({ label: 'Sign-in host' })],
      logo: [click(button('Upload logo')), dialogShown],
      notifications: [click(button('Cancel')), openTab('Email Notifications'), see({ label: 'Recipients' })],
      carrier: [openTab('Carrier'), see(text(/^The carrier is simulated/))],
      providers: [openTab('Providers'), see({ label: 'Send from' })],
      'API keys': [openTab('API keys'), see(text('No API keys yet'))],
      'new API key': [click(button('New API key')), dialogShown],
      team: [visit('/dashboard-overview'), openTab('Team Members'), see(text('readonly@demo.example'))],
      invitation: [click(button('Invite a colleague')), dialogShown],
    },
  },
];
