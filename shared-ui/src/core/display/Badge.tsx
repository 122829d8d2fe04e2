import { Box } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { toneColors, type Tone } from './tone';

export interface BadgeProps {
  tone?: Tone;
  /** Puts a dot before the text: for a state, as against a kind. A string gives the dot its own colour. */
  dot?: boolean | string;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', dot, children }: BadgeProps): ReactElement {
  return (
    <Box
      as="span"
      display="inline-flex"
      alignItems="center"
      gap="1.5"
      h="5"
      px="1.5"
      borderRadius="sm"
      fontSize="xs"
      fontWeight="medium"
      whiteSpace="nowrap"
      {...toneColors(tone)}
    >
      {dot && (
        <Box
          as="span"
          boxSize="1.5"
          borderRadius="full"
          style={{ background: dot === true ? 'currentColor' : dot }}
        />
      )}
      {children}
    </Box>
  );
}
