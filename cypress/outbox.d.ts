/** Waits for a mail to this address in the portal's outbox, and gives the link in the latest. */
export function mailedLink(dataDir: string, to: string): Promise<string>;
