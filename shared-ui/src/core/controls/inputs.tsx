// Plain controls. Inside a form, use the fields of `shared-ui/forms`, which add the label and the errors.
import { chakra, type HTMLChakraProps, type SystemStyleObject } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';

const control: SystemStyleObject = {
  w: 'full',
  minW: 0,
  h: { base: '2.5rem', md: '2.125rem' },
  px: '2.5',
  // Phones zoom in on an input whose text is smaller than 16 px.
  fontSize: { base: 'md', md: 'sm' },
  bg: 'bg.panel',
  borderWidth: '1px',
  borderColor: 'border.emphasized',
  borderRadius: 'md',
  boxShadow: 'control',
  // The start of this animation is the only sign of an autofill whose value the browser still withholds.
  '&:autofill': { animation: 'autofilled 1ms !important' },
  _focusVisible: { outlineOffset: '-1px' },
  _disabled: { bg: 'bg.muted', color: 'fg.muted', boxShadow: 'none', cursor: 'not-allowed' },
  '&[aria-invalid=true]': { borderColor: 'danger.fg', outlineColor: 'danger.fg' },
};

export const Input = chakra('input', { base: control });

export const TextArea = chakra('textarea', { base: { ...control, h: 'auto', py: '2' } });

const chevron =
  "url(\"data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' " +
  "stroke='%23858690' stroke-width='2'%3E%3Cpath d='m7 10 5 5 5-5'/%3E%3C/svg%3E\")";

const StyledSelect = chakra('select', {
  base: {
    ...control,
    pe: '7',
    appearance: 'none',
    textOverflow: 'ellipsis',
    backgroundImage: chevron,
    backgroundRepeat: 'no-repeat',
    backgroundPosition: 'right 0.375rem center',
    backgroundSize: '1.125rem',
    _disabled: { backgroundColor: 'bg.muted', color: 'fg.muted', cursor: 'not-allowed' },
  },
});

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export interface SelectProps extends Omit<HTMLChakraProps<'select'>, 'children'> {
  options: readonly Option[];
  /** The label of an empty first option. */
  placeholder?: string;
}

export function Select({ options, placeholder, ...rest }: SelectProps): ReactElement {
  return (
    <StyledSelect {...rest}>
      {placeholder !== undefined && <option value="">{placeholder}</option>}
      {options.map(({ value, label, disabled }) => (
        <option key={value} value={value} disabled={disabled}>
          {label}
        </option>
      ))}
    </StyledSelect>
  );
}

export const tickStyle: SystemStyleObject = {
  boxSize: '4',
  flexShrink: 0,
  accentColor: 'accent.solid',
  cursor: 'pointer',
  _disabled: { cursor: 'not-allowed' },
};

export interface CheckboxProps extends Omit<HTMLChakraProps<'input'>, 'children' | 'type'> {
  label: ReactNode;
  type?: 'checkbox' | 'radio';
}

export function Checkbox({ label, type = 'checkbox', ...rest }: CheckboxProps): ReactElement {
  return (
    <chakra.label
      display="inline-flex"
      alignItems="center"
      gap="2"
      minH="6"
      cursor="pointer"
      css={{ '&:has(:disabled)': { color: 'fg.muted', cursor: 'not-allowed' } }}
    >
      <chakra.input type={type} css={tickStyle} {...rest} />
      <span>{label}</span>
    </chakra.label>
  );
}
