import { Box, chakra, Flex, Grid } from '@chakra-ui/react';
import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { Checkbox, Input, Select, TextArea, type Option } from '../core/controls/inputs';
import { FieldNote, Labelled } from '../core/controls/Labelled';
import type { FieldWording } from '../core/edits/ClashValues';
import { useTexts } from '../texts';
import { useFormField } from './useFormField';

export interface FieldProps {
  /** Its path in the form's values. Name it as the API does, and the server's errors find it. */
  name: string;
  label: string;
  hint?: ReactNode;
  /** Most fields are required, so it is the others that say so. */
  optional?: boolean;
  disabled?: boolean;
}

type InputAttributes = Pick<
  ComponentProps<'input'>,
  'type' | 'placeholder' | 'maxLength' | 'autoComplete' | 'autoFocus' | 'inputMode' | 'min' | 'max' | 'list'
>;

export interface TextFieldProps extends FieldProps, InputAttributes {
  /** Drops everything but digits, as it is typed or pasted. */
  digitsOnly?: boolean;
  /** Makes it a box of this many lines. */
  rows?: number;
  /** Shown at the end of the label's line, such as a counter or a link. */
  aside?: ReactNode;
}

export function TextField(props: TextFieldProps): ReactElement {
  const { label, hint, optional, aside, digitsOnly, rows, maxLength, ...attributes } = props;
  const t = useTexts();
  const { value, error, setValue, onBlur } = useFormField<string>(props.name, { label });
  const bound = {
    ...attributes,
    // The browser would cut a pasted "(512) 555-0142" to length before its punctuation is dropped.
    ...(digitsOnly ? { inputMode: 'numeric' as const } : { maxLength }),
    value,
    onBlur,
    onChange: ({ target }: { target: { value: string } }) =>
      setValue(digitsOnly ? target.value.replace(/\D/g, '').slice(0, maxLength) : target.value),
  };
  return (
    <Labelled label={label} aside={aside ?? (optional && t('optional'))} hint={hint} error={error}>
      {(control) =>
        rows ? <TextArea rows={rows} {...control} {...bound} /> : <Input {...control} {...bound} />
      }
    </Labelled>
  );
}

export interface ChoiceFieldProps extends FieldProps {
  options: readonly Option[];
  /** Runs after the user has chosen, to adjust the fields that depend on this one. */
  onChange?: (value: string) => void;
}

function choiceWording({
  label,
  options,
}: Pick<ChoiceFieldProps, 'label' | 'options'>): FieldWording<string> {
  return { label, show: (chosen) => options.find(({ value }) => value === chosen)?.label ?? chosen };
}

export function SelectField(props: ChoiceFieldProps & { placeholder?: string }): ReactElement {
  const { label, hint, optional, placeholder, onChange, ...attributes } = props;
  const t = useTexts();
  const { value, error, setValue, onBlur } = useFormField(props.name, choiceWording(props));
  return (
    <Labelled label={label} aside={optional && t('optional')} hint={hint} error={error}>
      {(control) => (
        <Select
          {...control}
          {...attributes}
          placeholder={optional || value === '' ? (placeholder ?? t('choose')) : undefined}
          value={value}
          onBlur={onBlur}
          onChange={({ target }) => {
            setValue(target.value);
            onChange?.(target.value);
          }}
        />
      )}
    </Labelled>
  );
}

/** A few choices, side by side. */
export function RadioField({
  name,
  label,
  hint,
  disabled,
  options,
  onChange,
}: ChoiceFieldProps): ReactElement {
  const { value, error, setValue } = useFormField(name, choiceWording({ label, options }));
  return (
    <FieldGroup label={label} hint={hint} error={error}>
      <Flex wrap="wrap" columnGap="5" rowGap="1">
        {options.map((option) => (
          <Checkbox
            key={option.value}
            type="radio"
            name={name}
            label={option.label}
            disabled={disabled || option.disabled}
            checked={option.value === value}
            onChange={() => {
              setValue(option.value);
              onChange?.(option.value);
            }}
          />
        ))}
      </Flex>
    </FieldGroup>
  );
}

export interface CheckboxFieldProps extends Omit<FieldProps, 'label' | 'optional'> {
  label: ReactNode;
  onChange?: (checked: boolean) => void;
}

export function CheckboxField({ hint, onChange, ...attributes }: CheckboxFieldProps): ReactElement {
  const noteId = useId();
  const { value, error, setValue } = useFormField<boolean>(attributes.name, { label: attributes.label });
  return (
    <div>
      <Checkbox
        {...attributes}
        checked={value}
        aria-invalid={Boolean(error)}
        aria-describedby={error || hint ? noteId : undefined}
        onChange={({ target }) => {
          setValue(target.checked);
          onChange?.(target.checked);
        }}
      />
      {(error || hint) && (
        <Box ms="6" mt="-1.5">
          <FieldNote id={noteId} error={error} hint={hint} />
        </Box>
      )}
    </div>
  );
}

export interface FieldGroupProps {
  label: string;
  hint?: ReactNode;
  error?: string;
  children: ReactNode;
}

/** Several controls under one label. */
export function FieldGroup({ label, hint, error, children }: FieldGroupProps): ReactElement {
  return (
    <chakra.fieldset minW={0}>
      <chakra.legend mb="1.5" fontWeight="medium">
        {label}
      </chakra.legend>
      {children}
      <FieldNote error={error} hint={hint} />
    </chakra.fieldset>
  );
}

/** Fields side by side, or one under another on a phone. `widths` are their shares of the row. */
export function FieldRow({
  widths = [1, 1],
  children,
}: {
  widths?: number[];
  children: ReactNode;
}): ReactElement {
  return (
    <Grid templateColumns={{ base: '1fr', sm: widths.map((share) => `${share}fr`).join(' ') }} gap="4">
      {children}
    </Grid>
  );
}
