export const officeLimits = {
  hours: 50,
  holidays: 200,
  schedules: 99,
  repeats: 5,
  minKeyWait: 2,
  maxKeyWait: 30,
  minQueueWait: 10,
  usualQueueWait: 300,
  maxQueueWait: 3600,
  promptSeconds: 180,
  promptText: 1000,
  musicSeconds: 600,
  keyLabel: 30,
} as const;

export const menuKeys = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '0', '*', '#'] as const;
export type MenuKey = (typeof menuKeys)[number];

/** What an office's phones dial. Some are followed by digits: an extension, a schedule's code or a one-time code. */
export const officeCodes = {
  park: '*50',
  pickUp: '**',
  pickUpAny: '*8',
  leaveMessage: '*66',
  sharedMailbox: '*98',
  signIn: '*45',
  signOut: '*46',
  closeToday: '*28',
  recordPrompt: '*77',
  echo: '*43',
} as const;

export const parkSlots = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** A call that is transferred to this is parked there, and dialing it takes the call. */
export function parkCode(slot: number): string {
  return `*5${slot}`;
}

export const phoneKeyTypes = ['lamp', 'park', 'speed_dial', 'blank'] as const;
