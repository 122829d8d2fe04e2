import type { FormikValues } from 'formik';
import { useEffect, useRef, type ReactElement } from 'react';
import { Button } from '../core/controls/Button';
import { Dialog, type DialogProps } from '../core/overlays/Dialog';
import { toast } from '../core/overlays/toast';
import { useTexts } from '../texts';
import { FormElement, FormState, type FormProps } from './Form';
import { SubmitButton, type SubmitButtonProps } from './SubmitButton';

export interface FormDialogProps<Values extends FormikValues>
  extends
    FormProps<Values>,
    Pick<DialogProps, 'title' | 'description' | 'size' | 'onClose'>,
    Pick<SubmitButtonProps, 'enabledWhen'> {
  submitLabel?: string;
  /** Keeps it from being sent, as while a check is under way. */
  held?: boolean;
}

/** A form in a dialog, which closes when `onSubmit` has succeeded. */
export function FormDialog<Values extends FormikValues>(props: FormDialogProps<Values>): ReactElement {
  const { title, description, size, onClose, submitLabel, enabledWhen, held, onSubmit, children, ...state } =
    props;
  const t = useTexts();
  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  // It can be closed while it waits. A refusal must then still be heard, and a success must close no later dialog.
  const submit = async (values: Values): Promise<void> => {
    try {
      await onSubmit(values);
    } catch (error) {
      if (isOpen.current) throw error;
      toast.error(error);
    }
    if (isOpen.current) onClose();
  };

  return (
    <FormState {...state} onSubmit={submit}>
      <Dialog
        title={title}
        description={description}
        size={size}
        onClose={onClose}
        footer={
          <>
            <Button onClick={onClose}>{t('cancel')}</Button>
            <SubmitButton enabledWhen={enabledWhen} disabled={held}>
              {submitLabel ?? t('save')}
            </SubmitButton>
          </>
        }
      >
        <FormElement>{children}</FormElement>
      </Dialog>
    </FormState>
  );
}
