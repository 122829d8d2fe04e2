import { Button, Span, type ButtonProps } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';

/** On a phone there is room for its icon only. */
export function ToolbarButton({ label, ...button }: ButtonProps & { label: string }): ReactElement {
  return (
    <Button title={label} {...button}>
      <Span srOnly={{ base: true, sm: false }}>{label}</Span>
    </Button>
  );
}
