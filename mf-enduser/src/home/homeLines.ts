import { listLines, type DataOf } from '@patchbay/shared-api';

export const homeLines = listLines({
  is_shared_mailbox: 'false',
  sort: 'created_at',
  // Each card asks what would happen to a call. The rest are on the page of lines.
  limit: 24,
  embed: ['call_forwarding', 'follow_me'],
});

export type HomeLine = DataOf<typeof listLines>['data'][number];
