import { getIn, useField } from 'formik';
import { useEffect, useRef } from 'react';
import type { FieldWording } from '../core/edits/ClashValues';
import { useFormInfo, useRefusal } from './Form';

export interface FormField<Value> {
  value: Value;
  /** The form's own complaint once the field has been visited, or the server's until the value changes. */
  error: string | undefined;
  setValue: (value: Value) => void;
  onBlur: () => void;
}

/**
 * Binds a control to the form. Use it for a field that the design system does not have, and give that its
 * `wording`, for when someone else has changed it.
 */
export function useFormField<Value>(name: string, wording?: FieldWording<Value>): FormField<Value> {
  const [{ value }, { touched, error }, { setValue, setTouched }] = useField<Value>(name);
  const { shown } = useFormInfo();
  const refusal = useRefusal();

  const latestWording = useRef(wording);
  useEffect(() => void (latestWording.current = wording));
  useEffect(() => {
    const field = { name, wording: () => latestWording.current };
    shown.add(field);
    return () => void shown.delete(field);
  }, [shown, name]);

  const refused = refusal && getIn(refusal.values, name) === value ? refusal.fields[name] : undefined;
  return {
    value,
    error: (touched ? error : undefined) ?? refused,
    setValue: (next) => void setValue(next),
    // Leaving an empty field says nothing: its message would move the button that the user is reaching for.
    onBlur: () => void (value !== '' && setTouched(true)),
  };
}
