import { audited, nameFrom, searchIn, seenWith } from '../audit/audited';

export const webhookRecords = seenWith('team.view', [
  audited('webhooks', {
    kind: 'Webhooks',
    noun: 'webhook',
    name: nameFrom('url'),
    search: searchIn('webhooks', 'url'),
    fields: {
      url: 'URL',
      description: 'Description',
      events: 'Events',
      enabled: 'Enabled',
      secret: 'Secret',
      former_secret: null,
      former_secret_until: null,
    },
  }),
]);
