import { fileLink, mutation, query, type Schemas } from './operations';

export type Schedule = Schemas['Schedule'];
export type Menu = Schemas['Menu'];
export type SharedMailbox = Schemas['SharedMailbox'];
export type Destination = Schedule['open'];

const reads = ['call_flows', 'extensions', 'phone_lines', 'phone_numbers'] as const;
const writes = reads;
const customer = '/v2/customers/{customer_id}';

export const listDestinations = query(`${customer}/destinations`, { reads });
export const getTrialCall = query('/v2/phone_numbers/{number_id}/trial', { reads });
export const setUpOffice = mutation('post', `${customer}/office`, { writes });

export const listSchedules = query(`${customer}/schedules`, { reads });
export const getScheduleDeletionImpact = query('/v2/schedules/impact/delete', { reads });
export const createSchedule = mutation('post', `${customer}/schedules`, { writes });
export const updateSchedule = mutation('put', `${customer}/schedules/{schedule_id}`, { writes });
export const deleteSchedule = mutation('delete', `${customer}/schedules/{schedule_id}`, { writes });

export const listMenus = query(`${customer}/menus`, { reads });
export const getMenuDeletionImpact = query('/v2/menus/impact/delete', { reads });
export const createMenu = mutation('post', `${customer}/menus`, { writes });
export const updateMenu = mutation('put', `${customer}/menus/{menu_id}`, { writes });
export const deleteMenu = mutation('delete', `${customer}/menus/{menu_id}`, { writes });

const prompt = '/v2/menus/{menu_id}/prompt';
export const getSpeech = query('/v2/speech', { reads: [] });
export const uploadPrompt = mutation('put', prompt, { writes });
export const speakPrompt = mutation('post', `${prompt}/speak`, { writes });
export const expectPromptByPhone = mutation('post', `${prompt}/by_phone`, { writes });
export const removePrompt = mutation('delete', prompt, { writes });
export const linkPrompt = fileLink(`${prompt}/audio`);

export const getHoldMusic = query(`${customer}/hold_music`, { reads });
export const uploadHoldMusic = mutation('put', `${customer}/hold_music`, { writes });
export const removeHoldMusic = mutation('delete', `${customer}/hold_music`, { writes });
export const linkHoldMusic = fileLink(`${customer}/hold_music/audio`);

export const listSharedMailboxes = query(`${customer}/shared_mailboxes`, { reads });
export const createSharedMailbox = mutation('post', `${customer}/shared_mailboxes`, { writes });
export const updateSharedMailbox = mutation('put', `${customer}/shared_mailboxes/{mailbox_id}`, { writes });
export const deleteSharedMailbox = mutation('delete', `${customer}/shared_mailboxes/{mailbox_id}`, {
  writes,
});
export const uploadMailboxGreeting = mutation('put', `${customer}/shared_mailboxes/{mailbox_id}/greeting`, {
  writes,
});

const queue = '/v2/queues/{ring_group_id}';
export const getQueueBoard = query(`${queue}/board`, { reads });
export const getQueueReport = query(`${queue}/report`, { reads: ['calls'] });
export const setQueuePresence = mutation('post', `${queue}/members/{extension_id}/presence`, { writes });

const keys = '/v2/devices/{device_id}/keys';
export const getDeviceKeys = query(keys, { reads: ['devices', 'extensions', 'phone_lines'] });
export const updateDeviceKeys = mutation('put', keys, { writes: ['devices'] });
