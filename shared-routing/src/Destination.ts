/** Every way out of a setting: of a number, a forwarding rule, Follow-Me, a ring group, a schedule or a menu. */
export type Destination =
  | { type: 'number'; number: string }
  | { type: 'hang_up' }
  | {
      /** For `voicemail` the id is a line's. A queue is a ring group whose callers wait. */
      type: 'line' | 'voicemail' | 'ring_group' | 'queue' | 'bridge' | 'schedule' | 'menu';
      /** Null where an extension was chosen that has no line now. */
      id: string | null;
      /** What a colleague dials to get there. */
      extension?: string;
      /** Of a line that has no extension. */
      number?: string;
      /** Of a schedule or a menu. */
      name?: string;
    };

export const destinationTypes = [
  'number',
  'line',
  'voicemail',
  'ring_group',
  'queue',
  'bridge',
  'schedule',
  'menu',
  'hang_up',
] as const;

/** What a phone would dial to reach it, if anything. */
export function keysTo(destination: Destination): string | undefined {
  if (destination.type === 'hang_up') return undefined;
  return destination.type === 'number' ? destination.number : (destination.extension ?? destination.number);
}
