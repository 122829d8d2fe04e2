import { Badge, Flex } from '@patchbay/shared-ui/core';
import { RecordForm, SubmitButton, type RecordEditing } from '@patchbay/shared-ui/forms';
import { useFormikContext, type FormikValues } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useTexts } from '../texts';
import { useUnsaved } from './UnsavedGuard';

interface SettingsFormProps<Stored extends object, Values, Body> extends RecordEditing<Stored, Values, Body> {
  schema?: AnyObjectSchema;
  submitLabel?: string;
  children: ReactNode;
}

/** Settings that wait for their Save button. */
export function SettingsForm<Stored extends object, Values extends FormikValues, Body extends object>({
  submitLabel,
  children,
  ...editing
}: SettingsFormProps<Stored, Values, Body>): ReactElement {
  return (
    <RecordForm {...editing}>
      {children}
      <SaveBar label={submitLabel} />
    </RecordForm>
  );
}

function SaveBar({ label }: { label?: string }): ReactElement {
  const t = useTexts();
  const { dirty } = useFormikContext();
  useUnsaved(dirty);
  return (
    <Flex align="center" gap="3">
      <SubmitButton disabled={!dirty}>{label ?? t('saving.save')}</SubmitButton>
      {dirty && <Badge tone="warning">{t('saving.unsaved')}</Badge>}
    </Flex>
  );
}
