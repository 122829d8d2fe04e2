import { randomUUID } from 'node:crypto';
import { voiceWav } from '../../../demo/media';
import type { Attempts } from '../Attempt';

/** No person is allowed any of these. The walk calls them with the switch's token. */
export const switchAttempts: Attempts = {
  'PUT /switch/v1/registrations': { allowed: [], body: () => [] },
  'POST /switch/v1/registrations/changes': { allowed: [], body: () => ({ online: [], offline: [] }) },
  'POST /switch/v1/route': {
    allowed: [],
    body: () => ({ call_id: '1', endpoint: 'trunk', from: '2125550100', to: '2125550101' }),
  },
  'GET /switch/v1/snapshot': { allowed: [] },
  'GET /switch/v1/accounts': { allowed: [] },
  'GET /switch/v1/lamps': { allowed: [] },
  'POST /switch/v1/mailbox/open': { allowed: [], body: ({ ids }) => ({ line_id: ids.line_id, pin: '1000' }) },
  'GET /switch/v1/mailbox/{line_id}/{message_id}': { allowed: [] },
  'POST /switch/v1/mailbox/mark': {
    allowed: [],
    body: ({ ids }) => ({ line_id: ids.line_id, id: ids.message_id, status: 'heard' }),
  },
  'POST /switch/v1/forwarding': {
    allowed: [],
    body: ({ ids }) => ({ line_id: ids.line_id, to: '+12125550100' }),
  },
  'POST /switch/v1/conference/join': {
    allowed: [],
    body: ({ ids }) => ({ call_id: randomUUID(), bridge_id: ids.bridge_id }),
  },
  'POST /switch/v1/events': { allowed: [], body: () => [] },
  'PUT /switch/v1/media/{media_id}': { allowed: [], body: () => voiceWav(1, 'upload') },
  'GET /switch/v1/media/{media_id}': { allowed: [] },
  'GET /switch/v1/commands': { allowed: [], query: 'wait=0' },
  'POST /switch/v1/commands/ack': { allowed: [], body: () => ({ ids: [randomUUID()] }) },
};
