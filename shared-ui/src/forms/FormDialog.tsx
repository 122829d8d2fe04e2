import type { FormikValues } from 'formik';
import type { ReactElement } from 'react';
import { Button } from '../core/controls/Button';
import { Dialog, type DialogProps } from '../core/overlays/Dialog';
import { useTexts } from '../texts';
import { FormElement, FormState, type FormProps } from './Form';
import { SubmitButton, type SubmitButtonProps } from './SubmitButton';

export interface FormDialogProps<Values extends FormikValues>
  extends
    FormProps<Values>,
    Pick<DialogProps, 'title' | 'description' | 'size' | 'onClose'>,
    Pick<SubmitButtonProps, 'enabledWhen'> {
  submitLabel?: string;
}

/** A form in a dialog, which closes when `onSubmit` has succeeded. */
export function FormDialog<Values extends FormikValues>(props: FormDialogProps<Values>): ReactElement {
  const { title, description, size, onClose, submitLabel, enabledWhen, onSubmit, children, ...state } = props;
  const t = useTexts();
  return (
    <FormState {...state} onSubmit={(values) => onSubmit(values).then(onClose)}>
      <Dialog
        title={title}
        description={description}
        size={size}
        onClose={onClose}
        footer={
          <>
            <Button onClick={onClose}>{t('cancel')}</Button>
            <SubmitButton enabledWhen={enabledWhen}>{submitLabel ?? t('save')}</SubmitButton>
          </>
        }
      >
        <FormElement>{children}</FormElement>
      </Dialog>
    </FormState>
  );
}
