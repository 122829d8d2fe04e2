export { CheckboxField, FieldGroup, FieldRow, RadioField, SelectField, TextField } from './fields';
export { FileField } from './FileField';
export { Form } from './Form';
export { FormDialog } from './FormDialog';
export { filledLabels, LabelsField } from './LabelsField';
export { RecordDialog, RecordForm } from './record/RecordForm';
export type { RecordEditing } from './record/useRecordEditing';
export { SubmitButton } from './SubmitButton';
export { useFormField } from './useFormField';
