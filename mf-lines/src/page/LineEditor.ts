import { updateLine, type InputOf, type PhoneLine } from '@patchbay/shared-api';
import type { Saving } from '../saving/useSaving';
import type { Texts } from '../texts';

export type LineChanges = InputOf<typeof updateLine>['body'];

/** A line as it is shown, and the means to change it. */
export interface LineEditor extends Pick<Saving<PhoneLine>, 'save' | 'autoSave'> {
  line: PhoneLine;
  /** The parameters of the line's own calls. */
  ids: { customer_id: string; line_id: string };
  saveLine: (body: LineChanges, success?: string) => Promise<void>;
  autoSaveLine: (body: LineChanges) => void;
}

export interface EditorProps {
  editor: LineEditor;
}

export function lineEditor(
  t: Texts,
  stored: PhoneLine,
  { shown, save, autoSave }: Saving<PhoneLine>,
): LineEditor {
  const ids = { customer_id: stored.customer_id, line_id: stored.id };
  const sending = (body: LineChanges) => () => updateLine.mutationFn({ ...ids, body });
  return {
    line: shown(stored),
    ids,
    save,
    autoSave,
    saveLine: (body, success = t('saving.done')) => save({ send: sending(body), success }),
    autoSaveLine: (body) =>
      void autoSave({
        send: sending(body),
        preview: (line) => ({ ...line, ...body, features: { ...line.features, ...body.features } }),
        success: t('saving.done'),
      }),
  };
}
