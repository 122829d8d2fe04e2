import { Badge, Flex } from '@patchbay/shared-ui/core';
import { Form, SubmitButton } from '@patchbay/shared-ui/forms';
import { useFormikContext, type FormikValues } from 'formik';
import { useEffect, useEffectEvent, useState, type ReactElement, type ReactNode } from 'react';
import type { AnyObjectSchema } from 'yup';
import { useTexts } from '../texts';
import { useUnsaved } from './UnsavedGuard';

interface SettingsFormProps<Values> {
  stored: Values;
  schema?: AnyObjectSchema;
  onSave: (values: Values) => Promise<unknown>;
  submitLabel?: string;
  children: ReactNode;
}

/** Settings that wait for their Save button. They follow what is stored until the user changes them. */
export function SettingsForm<Values extends FormikValues>(props: SettingsFormProps<Values>): ReactElement {
  const { stored, schema, onSave, submitLabel, children } = props;
  const [saved, setSaved] = useState<Values>();
  return (
    <Form
      initialValues={stored}
      schema={schema}
      onSubmit={(values) => onSave(values).then(() => setSaved(values))}
    >
      {children}
      <SaveBar stored={stored} saved={saved} label={submitLabel} />
    </Form>
  );
}

function SaveBar<Values>({
  stored,
  saved,
  label,
}: {
  stored: Values;
  saved?: Values;
  label?: string;
}): ReactElement {
  const t = useTexts();
  const { dirty, values, resetForm } = useFormikContext<Values>();
  useUnsaved(dirty);

  // What was typed while the save was under way is not `saved`, so it stays.
  const follow = useEffectEvent(() => {
    if (!dirty || values === saved) resetForm({ values: stored });
  });
  const storedText = JSON.stringify(stored);
  useEffect(() => follow(), [storedText, saved]);

  return (
    <Flex align="center" gap="3">
      <SubmitButton disabled={!dirty}>{label ?? t('saving.save')}</SubmitButton>
      {dirty && <Badge tone="warning">{t('saving.unsaved')}</Badge>}
    </Flex>
  );
}
