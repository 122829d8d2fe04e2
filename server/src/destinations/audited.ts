import { spellNumber, type Field } from '../audit/fields';

function targetOf(stored: unknown): { table: string; id: string }[] {
  const { type, id, extension_id } = Object(stored);
  if (type === 'hang_up' || !(id ?? extension_id)) return [];
  if (type === 'schedule' || type === 'menu') return [{ table: `${type}s`, id }];
  const isLine = id && (type === 'line' || type === 'voicemail');
  return [{ table: isLine ? 'phone_lines' : 'extensions', id: id ?? extension_id }];
}

/** Entries outlast the shape in which they were written: an early one has a number, or one of `choices`. */
export function destination(label: string, choices: Record<string, string> = {}): Field {
  return {
    label,
    words: ['Busy signal', 'Voicemail', ...Object.values(choices)],
    refersTo: targetOf,
    show(stored, { say, nameOf }) {
      if (typeof stored === 'string') return choices[stored] ? say(choices[stored]) : spellNumber(stored);
      const { type, number } = Object(stored);
      if (type === 'number') return spellNumber(number);
      if (type === 'hang_up') return say('Busy signal');
      const name =
        targetOf(stored)
          .map(({ table, id }) => nameOf(table, id))
          .join() || '…';
      return type === 'voicemail' ? `${say('Voicemail')}: ${name}` : name;
    },
  };
}
