import { randomUUID } from 'node:crypto';
import type { Attempts } from '../Attempt';

/** No person is allowed any of these. The walk calls them with the switch's token. */
export const switchAttempts: Attempts = {
  'PUT /switch/v1/registrations': { allowed: [], body: () => [] },
  'GET /switch/v1/commands': { allowed: [], query: 'wait=0' },
  'POST /switch/v1/commands/ack': { allowed: [], body: () => ({ ids: [randomUUID()] }) },
};
