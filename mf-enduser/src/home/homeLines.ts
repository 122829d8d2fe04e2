import { listLines, type DataOf } from '@patchbay/shared-api';
import { mostCards } from '../CardList';

export const homeLines = listLines({
  sort: 'created_at',
  limit: mostCards,
  embed: ['call_forwarding', 'follow_me', 'primary_number'],
});

export type HomeLine = DataOf<typeof listLines>['data'][number];
