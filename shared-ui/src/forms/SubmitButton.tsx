import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { Button, type ButtonProps } from '../core/controls/Button';
import { useFormInfo } from './Form';

export interface SubmitButtonProps extends ButtonProps {
  /**
   * When it can be pressed: once the form is `valid`, or valid and `changed`. Without this it always can,
   * and a press shows what is missing.
   */
  enabledWhen?: 'valid' | 'changed';
}

export function SubmitButton({ enabledWhen, disabled, ...rest }: SubmitButtonProps): ReactElement {
  const form = useFormInfo();
  const { isSubmitting, isValid, dirty } = useFormikContext();
  const isReady =
    enabledWhen === undefined ||
    (form.isAutofilled && !dirty) ||
    (isValid && (enabledWhen === 'valid' || dirty));
  return (
    <Button
      type="submit"
      form={form.id}
      variant="primary"
      busy={isSubmitting}
      disabled={form.disabled || form.isHeld || disabled || !isReady}
      {...rest}
    />
  );
}
