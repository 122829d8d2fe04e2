import type { FormikValues } from 'formik';
import type { ReactElement } from 'react';
import { Form, type FormProps } from '../Form';
import { FormDialog, type FormDialogProps } from '../FormDialog';
import { useRecordEditing, type RecordEditing } from './useRecordEditing';

type Supplied = 'initialValues' | 'onSubmit' | 'notice';

/**
 * A form that edits a record. It sends only what the user changed, and shows both values where someone else has
 * changed the same field. Until it is changed it follows `record`. Give it a `key` if that can become another.
 */
export function RecordForm<
  Stored extends object | undefined,
  Values extends FormikValues,
  Body extends object,
>(props: RecordEditing<Stored, Values, Body> & Omit<FormProps<Values>, Supplied>): ReactElement {
  return <Form {...props} {...useRecordEditing(props)} />;
}

/** A `RecordForm` in a dialog, which closes once it is saved. */
export function RecordDialog<
  Stored extends object | undefined,
  Values extends FormikValues,
  Body extends object,
>(props: RecordEditing<Stored, Values, Body> & Omit<FormDialogProps<Values>, Supplied>): ReactElement {
  return <FormDialog {...props} {...useRecordEditing(props)} />;
}
