import { Box } from '@chakra-ui/react';
import type { ReactElement, ReactNode } from 'react';
import { toneColors, type Tone } from './tone';

export interface BadgeProps {
  tone?: Tone;
  /** Puts a dot before the text: for a state, as against a kind. A string gives the dot its own colour. */
  dot?: boolean | string;
  children: ReactNode;
}

/** Colour marks the exception, so a state that is as it should be has only its dot. */
const quiet = { px: '0', color: 'fg.muted', fontWeight: 'normal' };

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
      {...(tone === 'success' && dot ? quiet : toneColors(tone))}
    >
      {dot && (
        <Box
          as="span"
          boxSize="1.5"
          borderRadius="full"
          color={tone === 'success' ? 'success.fg' : undefined}
          style={{ background: dot === true ? 'currentColor' : dot }}
        />
      )}
      {children}
    </Box>
  );
}
