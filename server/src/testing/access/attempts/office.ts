import { voiceWav } from '../../../demo/media';
import { newMenu, newSchedule } from '../../../office/testing/office';
import { allStaff, writingStaff, type Attempt, type Attempts } from '../Attempt';

let extensionsUsed = 0;

const customer = '/v2/customers/{customer_id}';
const prompt = '/v2/menus/{menu_id}/prompt';
const queue = '/v2/queues/{ring_group_id}';
const read: Attempt = { allowed: allStaff };
const write: Attempt = { allowed: writingStaff };
const upload: Attempt = { ...write, body: () => voiceWav(1, 'upload') };

export const officeAttempts: Attempts = {
  [`GET ${customer}/schedules`]: read,
  'GET /v2/schedules/{schedule_id}': read,
  'GET /v2/schedules/impact/delete': { ...read, query: 'ids={schedule_id}' },
  [`POST ${customer}/schedules`]: {
    ...write,
    body: ({ ids }) => ({ ...newSchedule, open: { type: 'line', id: ids.line_id } }),
  },
  [`PUT ${customer}/schedules/{schedule_id}`]: {
    ...write,
    body: ({ ids }) => ({ open: { type: 'menu', id: ids.menu_id } }),
  },
  [`DELETE ${customer}/schedules/{schedule_id}`]: write,
  [`GET ${customer}/menus`]: read,
  'GET /v2/menus/{menu_id}': read,
  'GET /v2/menus/impact/delete': { ...read, query: 'ids={menu_id}' },
  [`POST ${customer}/menus`]: {
    ...write,
    body: ({ ids }) => ({ ...newMenu, keys: { 1: { type: 'line', id: ids.line_id } } }),
  },
  [`PUT ${customer}/menus/{menu_id}`]: {
    ...write,
    body: ({ ids }) => ({ no_choice: { type: 'schedule', id: ids.schedule_id } }),
  },
  [`DELETE ${customer}/menus/{menu_id}`]: write,
  [`PUT ${prompt}`]: upload,
  [`POST ${prompt}/speak`]: { ...write, body: () => ({ text: 'Press 1 for the front desk.' }) },
  [`POST ${prompt}/by_phone`]: write,
  [`DELETE ${prompt}`]: write,
  [`GET ${prompt}/audio`]: read,
  'GET /v2/speech': { ...read, ignoresHoldings: true },
  [`GET ${queue}/board`]: read,
  [`GET ${queue}/report`]: read,
  [`POST ${queue}/members/{extension_id}/presence`]: { ...write, body: () => ({ is_signed_in: false }) },
  [`GET ${customer}/shared_mailboxes`]: read,
  [`POST ${customer}/shared_mailboxes`]: {
    ...write,
    singleUse: true,
    body: ({ ids }) => ({
      name: 'Box',
      extension: `${54000 + ++extensionsUsed}`,
      member_ids: [ids.extension_id],
    }),
  },
  [`PUT ${customer}/shared_mailboxes/{mailbox_id}`]: {
    ...write,
    body: ({ ids }) => ({ member_ids: [ids.extension_id] }),
  },
  [`DELETE ${customer}/shared_mailboxes/{mailbox_id}`]: write,
  [`PUT ${customer}/shared_mailboxes/{mailbox_id}/greeting`]: upload,
  [`GET ${customer}/hold_music`]: read,
  [`PUT ${customer}/hold_music`]: upload,
  [`DELETE ${customer}/hold_music`]: write,
  [`GET ${customer}/hold_music/audio`]: read,
  [`GET ${customer}/destinations`]: read,
  [`POST ${customer}/office`]: {
    ...write,
    body: ({ ids }) => ({ number_id: ids.number_id, hours: [], member_ids: [ids.extension_id] }),
  },
  'GET /v2/phone_numbers/{number_id}/trial': read,
  'GET /v2/devices/{device_id}/keys': read,
  'PUT /v2/devices/{device_id}/keys': { ...write, body: () => ({ keys: [] }) },
};
