/** How long a message stays in Trash. */
export const trashDays = 30;

/** The largest fax that can be uploaded. */
export const maxUploadBytes = 10 * 1024 * 1024;

/** Room for the longest greeting as a studio records it: 48 kHz, 32 bits and two channels. */
export const maxGreetingBytes = 50 * 1024 * 1024;

/** What a file chooser offers. The server goes by a file's content. An iPhone turns its HEIC photos into JPEG for this list. */
export const acceptedFiles = {
  fax: '.txt,.pdf,.doc,.docx,.tif,.tiff,image/jpeg,image/png,image/webp',
  greeting: 'audio/*,.mp3,.m4a,.mp4,.aac,.wav,.ogg,.opus,.webm,.flac,.amr,.3gp,.caf,.aiff,.wma',
} as const;

export const maxGreetingSeconds = 120;

/** In characters. */
export const messageLimits = { note: 500, fileName: 255 } as const;

/** A fax to a busy number is dialed this many times in all, this long apart. */
export const faxRetries = { attempts: 4, minutesApart: 5 } as const;

/** How many addresses a line may take faxes from by e-mail. */
export const maxFaxSenders = 100;
