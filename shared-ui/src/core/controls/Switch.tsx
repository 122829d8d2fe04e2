import { Box, chakra } from '@chakra-ui/react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useReadOnly } from '../readOnly';

const Track = chakra('input', {
  base: {
    appearance: 'none',
    flexShrink: 0,
    w: '9',
    h: '5',
    p: '0.5',
    borderRadius: 'full',
    bg: '#858690',
    cursor: 'inherit',
    transition: 'background-color 120ms',
    _before: {
      content: '""',
      display: 'block',
      boxSize: '4',
      borderRadius: 'full',
      bg: '#fff',
      transition: 'translate 120ms',
    },
    _checked: { bg: 'accent.solid', _before: { translate: '100%' } },
    _disabled: { opacity: 0.4 },
    '@media (forced-colors: active)': { appearance: 'auto', _before: { display: 'none' } },
  },
});

export interface SwitchProps {
  label: string;
  /** Keeps the label for screen readers only, as in a table whose header says it. */
  hideLabel?: boolean;
  hint?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A setting that takes effect at once, as a row that can be pressed anywhere. Read-only users cannot change it. */
export function Switch({ label, hideLabel, hint, checked, disabled, onChange }: SwitchProps): ReactElement {
  const id = useId();
  const isDisabled = useReadOnly() || disabled;
  return (
    <chakra.label
      display="flex"
      alignItems="center"
      justifyContent="space-between"
      gap="4"
      minH={{ base: '11', md: '9' }}
      py="1"
      cursor={isDisabled ? 'not-allowed' : 'pointer'}
    >
      <Box as="span" minW={0} hidden={hideLabel}>
        <Box as="span" id={`${id}-label`} display="block" color={isDisabled ? 'fg.muted' : undefined}>
          {label}
        </Box>
        {hint && (
          <Box as="span" id={`${id}-hint`} display="block" fontSize="xs" color="fg.muted">
            {hint}
          </Box>
        )}
      </Box>
      <Track
        type="checkbox"
        role="switch"
        aria-labelledby={`${id}-label`}
        aria-describedby={hint ? `${id}-hint` : undefined}
        checked={checked}
        disabled={isDisabled}
        onChange={({ target }) => onChange(target.checked)}
      />
    </chakra.label>
  );
}
