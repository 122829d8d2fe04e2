import { Box, chakra, type BoxProps } from '@chakra-ui/react';
import { useId, type ReactElement, type ReactNode } from 'react';

export interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

export interface LabelledProps extends Omit<BoxProps, 'children'> {
  label: string;
  /** Shown faintly after the label, and not part of the control's name. */
  aside?: ReactNode;
  hint?: ReactNode;
  error?: string;
  children: (control: ControlProps) => ReactNode;
}

/** A control with its label above, and its error or hint below. */
export function Labelled({ label, aside, hint, error, children, ...rest }: LabelledProps): ReactElement {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <Box minW={0} {...rest}>
      <Box display="flex" alignItems="baseline" justifyContent="space-between" gap="2" mb="1.5">
        <chakra.label htmlFor={id} fontWeight="medium">
          {label}
        </chakra.label>
        {aside && (
          <Box color="fg.muted" fontSize="xs">
            {aside}
          </Box>
        )}
      </Box>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': noteId })}
      <FieldNote id={noteId} error={error} hint={hint} />
    </Box>
  );
}

export function FieldNote({ id, error, hint }: { id?: string; error?: string; hint?: ReactNode }): ReactNode {
  if (!error && !hint) return null;
  return (
    <Box
      id={id}
      role={error ? 'alert' : undefined}
      mt="1.5"
      fontSize="xs"
      color={error ? 'danger.fg' : 'fg.muted'}
    >
      {error || hint}
    </Box>
  );
}
