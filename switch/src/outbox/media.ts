// The names of the files that wait in the media folder, each of which says what the portal is told of it.
import { readIfThere, writeWhole } from '../files';
import type { SwitchEvent } from './journalLines';

/** What the portal needs to file a voicemail or a fax. */
interface Message {
  line_id: string;
  from: string;
  from_name: string;
}

interface LinesRecording {
  call_id: string;
  line_id: string;
}

interface Prompt {
  line_id: string;
  menu_id: string;
  code: string;
}

export interface Waiting {
  /** While this call or this conference goes on, the file is still being written. */
  source: { callId: string } | { bridgeId: string };
  event: SwitchEvent;
}

export const noteEnding = '.json';

/** One that is a line's alone has a note. */
export function recordingName(callId: string, lineId?: string): string {
  return `recording-${callId}${lineId ? `_${lineId}` : ''}.wav`;
}

export function promptName(callId: string): string {
  return `prompt-${callId}.wav`;
}

export function conferenceName(bridgeId: string, callId: string): string {
  return `bridge_${bridgeId}_${callId}.wav`;
}

export function messageName(callId: string, extension: 'wav' | 'tif'): string {
  return `message-${callId}.${extension}`;
}

/** Before the file is made, so that it is delivered whatever crashes meanwhile. */
export function noteMedia(file: string, note: Message | LinesRecording | Prompt): void {
  writeWhole(file + noteEnding, JSON.stringify(note));
}

/** Undefined for a file that is not known, or a message that has no note. */
export function readWaiting(file: string, media_id: string, at: string): Waiting | undefined {
  const [, bridge_id] = /^bridge_([^_]+)_.*\.wav$/.exec(media_id) ?? [];
  if (bridge_id)
    return {
      source: { bridgeId: bridge_id },
      event: { id: media_id, type: 'conference.recorded', at, bridge_id, media_id },
    };

  const [, kind, callId, ofLine, extension] =
    /^(recording|message|prompt)-([^_]+)(_.+)?\.(wav|tif)$/.exec(media_id) ?? [];
  if (!callId) return undefined;
  const source = { callId };
  if (kind === 'recording' && !ofLine)
    return {
      source,
      event: { id: `${callId}:recording`, type: 'call.recorded', at, call_id: callId, media_id },
    };
  const note = readIfThere(file + noteEnding);
  if (!note) return undefined;
  if (kind === 'recording') {
    const recording: LinesRecording = JSON.parse(note);
    return { source, event: { id: media_id, type: 'call.recorded', at, media_id, ...recording } };
  }
  if (kind === 'prompt') {
    const prompt: Prompt = JSON.parse(note);
    return { source, event: { id: media_id, type: 'prompt.recorded', at, media_id, ...prompt } };
  }
  const message: Message = JSON.parse(note);
  const [what, type] =
    extension === 'tif' ? (['fax', 'fax.received'] as const) : (['voicemail', 'voicemail.received'] as const);
  return { source, event: { id: `${callId}:${what}`, type, at, media_id, ...message } };
}
