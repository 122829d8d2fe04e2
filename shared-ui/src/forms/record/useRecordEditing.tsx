import { useFormikContext, type FormikProps, type FormikValues } from 'formik';
import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { afterClash, editOf, type Edit, type StoredAs } from '../../core/edits/edit';
import { toast } from '../../core/overlays/toast';
import type { FormProps } from '../Form';
import { ClashNotice } from './ClashNotice';
import { changesBetween, merge, type Clash } from './merge';

export interface RecordEditing<Stored extends object | undefined, Values, Body> {
  /** As the API gave it. Undefined in a form that adds one. */
  record: Stored;
  /** What the fields show for a record. */
  valuesOf: (record: Stored) => Values;
  /** The whole body for some values. Of a record that exists, only the fields that the user changed are sent. */
  bodyOf: (values: Values, record: Stored) => Body;
  /** For a field of the body that the record holds under another name: `{ number_ids: 'numbers' }`. */
  storedAs?: StoredAs<NonNullable<Stored>>;
  /** Sends `edit` as the body of a PUT, and resolves to the answer. */
  onUpdate: (edit: Edit<Body>, record: NonNullable<Stored>) => Promise<Partial<NoInfer<Stored>>>;
  onCreate?: (body: Body) => Promise<unknown>;
  /** Shown in a toast. */
  success?: string;
}

/** Someone who keeps changing the record must not hold a save for ever. */
const mostAttempts = 4;

/** The props that make a `Form` or a `FormDialog` edit a record. */
export function useRecordEditing<
  Stored extends object | undefined,
  Values extends FormikValues,
  Body extends object,
>(
  editing: RecordEditing<Stored, Values, Body>,
): Pick<FormProps<Values>, 'initialValues' | 'onSubmit' | 'notice'> {
  const { record, valuesOf, bodyOf, storedAs, onUpdate, onCreate, success } = editing;
  const form = useRef<FormikProps<Values>>(null);
  /** The record that the form's values started from. */
  const base = useRef(record);
  const version = JSON.stringify(record);
  /** The last `record` that must not be taken in again, since `base` is as new or newer. */
  const followed = useRef(version);
  const [clashes, setClashes] = useState<Clash[]>([]);

  /** Starts from `next`, and keeps what has been typed since the form held `since`. */
  const rebase = (next: Stored, since: Values): Clash[] => {
    const merged = merge(since, form.current?.values ?? since, valuesOf(next));
    base.current = next;
    followed.current = version;
    form.current?.resetForm({ values: valuesOf(next), isSubmitting: form.current.isSubmitting });
    void form.current?.setValues(merged.values);
    return merged.clashes;
  };

  const update = async (
    stored: NonNullable<Stored>,
    values: Values,
    submitted: Values,
    attempt = 1,
  ): Promise<void> => {
    const changes = changesBetween(bodyOf(valuesOf(stored), stored), bodyOf(values, stored));
    try {
      const isChanged = Object.keys(changes).length > 0;
      const answer = isChanged ? await onUpdate(editOf(stored, changes, storedAs), stored) : {};
      rebase({ ...stored, ...answer }, submitted);
    } catch (error) {
      const current = afterClash(stored, error);
      if (!current || attempt === mostAttempts) throw error;
      const merged = merge(valuesOf(stored), values, valuesOf(current));
      if (merged.clashes.length === 0) return update(current, merged.values, submitted, attempt + 1);
      setClashes(rebase(current, valuesOf(base.current)));
      throw error;
    }
  };

  const onSubmit = async (values: Values): Promise<void> => {
    const stored = base.current;
    await (stored ? update(stored, values, values) : onCreate?.(bodyOf(values, stored)));
    if (success) toast.success(success);
  };

  const follow = (): void => {
    if (record && version !== followed.current) rebase(record, valuesOf(base.current));
  };
  const settle = (name: string): void => setClashes(clashes.filter((clash) => clash.name !== name));

  return {
    initialValues: valuesOf(record),
    onSubmit,
    notice: (
      <>
        <Follower formRef={form} version={version} onClean={follow} />
        {clashes.length > 0 && <ClashNotice clashes={clashes} onSettle={settle} />}
      </>
    ),
  };
}

interface FollowerProps<Values> {
  formRef: RefObject<FormikProps<Values> | null>;
  version: string;
  onClean: () => void;
}

/** Hands the form's state to the hook above it, and says when a form without changes may show a newer record. */
function Follower<Values>({ formRef, version, onClean }: FollowerProps<Values>): null {
  const formik = useFormikContext<Values>();
  useEffect(() => void (formRef.current = formik));
  const isClean = !formik.dirty && !formik.isSubmitting;
  const follow = useEffectEvent(onClean);
  useEffect(() => {
    if (isClean) follow();
  }, [isClean, version]);
  return null;
}
