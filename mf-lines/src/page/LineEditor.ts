import { updateLine, type InputOf, type PhoneLine } from '@patchbay/shared-api';
import type { EditInPlace, InPlaceField } from '@patchbay/shared-ui/core';
import type { Saving } from '../saving/useSaving';
import type { Texts } from '../texts';

export type LineChanges = InputOf<typeof updateLine>['body'];

/** A line as it is shown, and the means to change it. */
export interface LineEditor extends Pick<Saving<PhoneLine>, 'save' | 'autoSave'> {
  line: PhoneLine;
  /** The parameters of the line's own calls. */
  ids: { customer_id: string; line_id: string };
  editInPlace: EditInPlace;
  saveLine: (body: LineChanges, success?: string) => Promise<PhoneLine>;
  /** A control that is more than a switch gives its `field`, so that another's change of it is noticed. */
  autoSaveLine: (body: LineChanges, field?: InPlaceField) => void;
}

export interface EditorProps {
  editor: LineEditor;
}

export function lineEditor(
  t: Texts,
  stored: PhoneLine,
  { shown, save, autoSave }: Saving<PhoneLine>,
  editInPlace: EditInPlace,
): LineEditor {
  const ids = { customer_id: stored.customer_id, line_id: stored.id };
  const send = (body: LineChanges): Promise<PhoneLine> => updateLine.mutationFn({ ...ids, body });
  return {
    line: shown(stored),
    ids,
    save,
    autoSave,
    editInPlace,
    saveLine: (body, success = t('saving.done')) => save({ send: () => send(body), success }),
    autoSaveLine: (body, field) =>
      void autoSave({
        send: () => (field ? editInPlace({ record: shown(stored), changes: body, field, send }) : send(body)),
        preview: (line) => ({ ...line, ...body, features: { ...line.features, ...body.features } }),
        success: t('saving.done'),
      }),
  };
}
