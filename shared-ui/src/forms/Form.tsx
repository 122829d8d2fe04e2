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
import type { FieldWording } from '../core/edits/ClashValues';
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
  /** Shown above the fields. */
  notice?: ReactNode;
  children: ReactNode;
}

interface ShownField {
  name: string;
  wording: () => FieldWording | undefined;
}

interface FormInfo {
  id: string;
  disabled: boolean;
  /** The fields on screen. */
  shown: Set<ShownField>;
  notice: ReactNode;
  /** Set while the notice waits for an answer, which keeps the form from being sent. */
  isHeld: boolean;
  setHeld: (isHeld: boolean) => void;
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
  const { initialValues, schema, onSubmit, allowReadOnly, notice, children } = props;
  const id = useId();
  const disabled = useReadOnly() && !allowReadOnly;
  const [shown] = useState(() => new Set<ShownField>());
  const [isHeld, setHeld] = useState(false);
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
        const placed = faults.filter(([name]) => [...shown].some((field) => field.name === name));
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
    <FormInfoContext
      value={{
        id,
        disabled,
        shown,
        notice,
        isHeld,
        setHeld,
        isAutofilled,
        noteAutofill: () => setAutofilled(true),
      }}
    >
      <FormikProvider value={formik}>{children}</FormikProvider>
    </FormInfoContext>
  );
}

export function useRefusal(): Refusal | undefined {
  const { status } = useFormikContext();
  return useFormInfo().isHeld ? undefined : status;
}

export function FormElement({ children }: { children: ReactNode }): ReactElement {
  const { id, disabled, notice, isHeld, noteAutofill } = useFormInfo();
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
    if (!isSubmitting && !isHeld) void submitForm().then(() => setAttemptsEnded((count) => count + 1));
  };

  return (
    <form
      ref={form}
      id={id}
      noValidate
      tabIndex={-1}
      style={{ outline: 'none' }}
      onSubmit={submit}
      onAnimationStart={({ animationName }) => animationName === 'autofilled' && noteAutofill()}
    >
      <chakra.fieldset disabled={disabled} minW={0}>
        <Stack gap="4">
          {notice}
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
