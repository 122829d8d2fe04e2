/** How long a message stays in Trash. */
export const trashDays = 30;

/** The largest fax or greeting that can be uploaded. */
export const maxUploadBytes = 10 * 1024 * 1024;

export const maxGreetingSeconds = 120;

/** In characters. */
export const messageLimits = { note: 500, fileName: 255 } as const;
