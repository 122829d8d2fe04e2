import { randomUUID } from 'node:crypto';
import { voiceWav } from '../../../demo/media';
import type { Attempts } from '../Attempt';

/** No person is allowed any of these. The walk calls them with the switch's token. */
export const switchAttempts: Attempts = {
  'PUT /switch/v1/registrations': { allowed: [], body: () => [] },
  'POST /switch/v1/route': {
    allowed: [],
    body: () => ({ call_id: '1', endpoint: 'trunk', from: '2125550100', to: '2125550101' }),
  },
  'POST /switch/v1/events': { allowed: [], body: () => [] },
  'PUT /switch/v1/media/{media_id}': { allowed: [], body: () => voiceWav(1, 'upload') },
  'GET /switch/v1/media/{media_id}': { allowed: [] },
  'GET /switch/v1/commands': { allowed: [], query: 'wait=0' },
  'POST /switch/v1/commands/ack': { allowed: [], body: () => ({ ids: [randomUUID()] }) },
};
