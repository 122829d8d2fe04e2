/** What a partner can be mailed about. An event added here needs a label in mf-admin, and a call of `notify`. */
export const notificationEvents = ['new_customer', 'number_bought', 'port_order', 'device_order'] as const;
export type NotificationEvent = (typeof notificationEvents)[number];

export const partnerLimits = { initials: 3, host: 253, recipients: 10, logoBytes: 200_000, logoPixels: 2048 };

/** In days. The overview compares the calls of up to 90 days with those of as many before. */
export const retentionLimits = { leastForCalls: 180, leastForRecordings: 1, most: 3650 };

export const colorPattern = /^#[0-9a-fA-F]{6}$/;

/** A name with at least two labels, and so neither an IP address nor `localhost`. */
export function isHostName(host: string): boolean {
  return /^([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)+[a-z]([a-z\d-]{0,61}[a-z\d])?$/i.test(host);
}
