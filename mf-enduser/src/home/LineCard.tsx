import type { PhoneLine } from '@patchbay/shared-api';
import { Badge, Box, Card, Flex } from '@patchbay/shared-ui/core';
import { Cable, Phone, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const icons = { voice_fax: Phone, voice: Phone, fax: Printer, sip_trunk: Cable };
const tones = { registered: 'success', offline: 'neutral', disabled: 'warning' } as const;

export function LineCard({ line }: { line: PhoneLine }): ReactElement {
  const t = useTexts();
  const Icon = icons[line.mode];
  // A disabled line takes no calls, even while its phone is still registered.
  const state = line.status === 'disabled' ? 'disabled' : line.state;
  return (
    <Card>
      <Flex align="center" gap="3">
        <Box p="2.5" borderRadius="lg" bg="accent.subtle" color="accent.fg">
          <Icon aria-hidden />
        </Box>
        <Box flex="1" minW={0}>
          <Box as="h2" fontSize="md" fontWeight="semibold" fontVariantNumeric="tabular-nums">
            {line.number_display ?? t('lines.noNumber')}
          </Box>
          <Box color="fg.muted">{t(`lines.mode.${line.mode}`)}</Box>
        </Box>
        <Badge dot tone={tones[state]}>
          {t(`lines.state.${state}`)}
        </Badge>
      </Flex>
    </Card>
  );
}
