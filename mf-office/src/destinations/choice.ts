// A destination as one string, which is what a list of options and a form's merging of edits both need.
import type { Destination } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { string, type StringSchema } from 'yup';
import type { Texts } from '../texts';

export const hangUp: Destination = { type: 'hang_up' };
/** The number follows it, as typed. */
export const outside = 'number:';

const recordTypes = ['schedule', 'menu', 'ring_group', 'line', 'voicemail', 'bridge'] as const;

/** Empty for none. A queue is a ring group, and a line goes by its extension if it has one. */
export function choiceOf(destination: Destination | null | undefined): string {
  if (!destination) return '';
  const { type, id, extension_id, number = null } = destination;
  if (type === 'hang_up') return type;
  if (type === 'number') return outside + showNumber(number);
  return `${type === 'queue' ? 'ring_group' : type}:${extension_id ?? id}`;
}

export function destinationOf(choice: string): Destination {
  if (choice.startsWith(outside)) return { type: 'number', number: choice.slice(outside.length).trim() };
  const [named, id] = choice.split(':');
  const type = recordTypes.find((each) => each === named);
  return type ? { type, id } : hangUp;
}

export function optionalDestinationOf(choice: string): Destination | null {
  return choice ? destinationOf(choice) : null;
}

export function optionalChoiceSchema(t: Texts): StringSchema {
  return string().test('number', t('numberRequired'), (choice) => choice?.trim() !== outside);
}

export function choiceSchema(t: Texts): StringSchema {
  return optionalChoiceSchema(t).required(t('flows.chooseDestination'));
}
