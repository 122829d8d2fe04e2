import { Box, Checkbox, useReadOnly } from '@patchbay/shared-ui/core';
import { useId, type ReactElement, type ReactNode } from 'react';

export interface ToggleProps {
  label: ReactNode;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

/** A checkbox that acts at once. */
export function Toggle({ hint, disabled, onChange, ...rest }: ToggleProps): ReactElement {
  const hintId = useId();
  return (
    <div>
      <Checkbox
        {...rest}
        disabled={useReadOnly() || disabled}
        aria-describedby={hint && hintId}
        onChange={({ target }) => onChange(target.checked)}
      />
      {hint && (
        <Box id={hintId} ms="6" fontSize="xs" color="fg.muted">
          {hint}
        </Box>
      )}
    </div>
  );
}
