import { useTexts } from '../../texts';
import { confirm } from '../overlays/confirm';
import { ClashValues, type FieldWording } from './ClashValues';
import { afterClash, editOf, type Edit } from './edit';

export type InPlaceField = FieldWording & { label: string };

export interface InPlaceEdit<Stored, Body> {
  /** As the user saw it. */
  record: Stored;
  /** Its first field is the one that the control sets. */
  changes: Body;
  field: InPlaceField;
  send: (edit: Edit<Body>) => Promise<unknown>;
}

/** Resolves to false if the user keeps the other value. Any other refusal rejects. */
export type EditInPlace = <Stored extends object, Body extends object>(
  edit: InPlaceEdit<Stored, Body>,
) => Promise<boolean>;

/** Saves for a control that has no form. If someone else has changed its value, it asks which to keep. */
export function useEditInPlace(): EditInPlace {
  const t = useTexts();
  return async function save(edit): Promise<boolean> {
    const { record, changes, field, send } = edit;
    try {
      await send(editOf(record, changes));
      return true;
    } catch (error) {
      const current = afterClash(record, error);
      if (!current) throw error;
      const [name = '', mine] = Object.entries(changes)[0] ?? [];
      const theirs: unknown = Object(current)[name];
      const keepsMine =
        JSON.stringify(theirs) === JSON.stringify(mine) ||
        (await confirm({
          title: t('clash.title', { field: field.label }),
          text: t('clash.choose'),
          details: <ClashValues theirs={theirs} mine={mine} field={field} />,
          confirmLabel: t('clash.keepMine'),
          cancelLabel: t('clash.keepTheirs'),
        }));
      return keepsMine && save({ ...edit, record: current });
    }
  };
}
