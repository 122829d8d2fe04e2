import { Box, Flex } from '@chakra-ui/react';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { toneColors, type Tone } from './tone';

const icons = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

/** A message that stays in the page. Screen readers announce one of the tone `danger` as it appears. */
export function Notice({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  const Icon = icons[tone];
  return (
    <Flex
      role={tone === 'danger' ? 'alert' : undefined}
      gap="2"
      px="3"
      py="2.5"
      borderRadius="md"
      {...toneColors(tone)}
    >
      <Box mt="0.5">
        <Icon aria-hidden />
      </Box>
      <Box minW={0} overflowWrap="anywhere">
        {children}
      </Box>
    </Flex>
  );
}
