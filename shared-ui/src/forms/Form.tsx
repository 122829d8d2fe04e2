import { chakra, Stack } from '@chakra-ui/react';
import { FormikProvider, useFormik, useFormikContext, type FormikValues } from 'formik';
import {
  createContext,
  useContext,
  useEffect,
  useId,
  useRef,
  useState,
  type FormEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { AnyObjectSchema } from 'yup';
import { Notice } from '../core/display/Notice';
import { useReadOnly } from '../core/readOnly';
import { messageOf } from '../core/states/EmptyState';
import { fieldErrorsOf, type Refusal } from './serverErrors';

export interface FormProps<Values extends FormikValues> {
  initialValues: Values;
  schema?: AnyObjectSchema;
  /**
   * If it rejects, the input is kept. The error's `fields` are shown beside the fields of the same names,
   * and anything else in a notice.
   */
  onSubmit: (values: Values) => Promise<unknown>;
  /** Lets read-only users submit it, for what changes nothing or is their own. */
  allowReadOnly?: boolean;
  children: ReactNode;
}

interface FormInfo {
  id: string;
  disabled: boolean;
  /** The names of the fields on screen. */
  shown: Set<string>;
  /** Set once the browser has filled a field in. It may hide the value from the page until the user acts. */
  isAutofilled: boolean;
  noteAutofill: () => void;
}

const FormInfoContext = createContext<FormInfo | null>(null);

export function useFormInfo(): FormInfo {
  const info = useContext(FormInfoContext);
  if (!info) throw new Error('Fields and submit buttons belong inside a Form or a FormDialog.');
  return info;
}

/** A form's state without its element, for when its buttons sit outside it. */
export function FormState<Values extends FormikValues>(props: FormProps<Values>): ReactElement {
  const { initialValues, schema, onSubmit, allowReadOnly, children } = props;
  const id = useId();
  const disabled = useReadOnly() && !allowReadOnly;
  const [shown] = useState(() => new Set<string>());
  const [isAutofilled, setAutofilled] = useState(false);

  const formik = useFormik({
    initialValues,
    validationSchema: schema,
    validateOnMount: true,
    onSubmit: async (values, { setStatus }) => {
      setStatus(undefined);
      try {
        await onSubmit(values);
      } catch (error) {
        const faults = Object.entries(fieldErrorsOf(error));
        const placed = faults.filter(([name]) => shown.has(name));
        const needsNotice = placed.length === 0 || placed.length < faults.length;
        const refusal: Refusal = {
          message: messageOf(error),
          fields: Object.fromEntries(placed),
          values,
          needsNotice,
        };
        setStatus(refusal);
      }
    },
  });

  return (
    <FormInfoContext value={{ id, disabled, shown, isAutofilled, noteAutofill: () => setAutofilled(true) }}>
      <FormikProvider value={formik}>{children}</FormikProvider>
    </FormInfoContext>
  );
}

export function useRefusal(): Refusal | undefined {
  return useFormikContext().status;
}

export function FormElement({ children }: { children: ReactNode }): ReactElement {
  const { id, disabled, noteAutofill } = useFormInfo();
  const { submitForm, isSubmitting } = useFormikContext();
  const refusal = useRefusal();
  const form = useRef<HTMLFormElement>(null);
  const [attemptsEnded, setAttemptsEnded] = useState(0);
  useEffect(() => {
    if (attemptsEnded > 0) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [attemptsEnded]);

  const submit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    // React carries a dialog's events up to the form that opened it, though the DOM does not nest them.
    event.stopPropagation();
    if (!isSubmitting) void submitForm().then(() => setAttemptsEnded((count) => count + 1));
  };

  return (
    <form
      ref={form}
      id={id}
      noValidate
      onSubmit={submit}
      onAnimationStart={({ animationName }) => animationName === 'autofilled' && noteAutofill()}
    >
      <chakra.fieldset disabled={disabled} minW={0}>
        <Stack gap="4">
          {refusal?.needsNotice && <Notice tone="danger">{refusal.message}</Notice>}
          {children}
        </Stack>
      </chakra.fieldset>
    </form>
  );
}

export function Form<Values extends FormikValues>({ children, ...state }: FormProps<Values>): ReactElement {
  return (
    <FormState {...state}>
      <FormElement>{children}</FormElement>
    </FormState>
  );
}
