import { paths } from '@patchbay/shared-platform';
import { Box, Card, Flex, IconButton } from '@patchbay/shared-ui/core';
import { Cable, Phone, Printer, Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { LineState } from '../lines/LineState';
import { useTexts } from '../texts';
import type { HomeLine } from './homeLines';
import { LineSwitches } from './LineSwitches';

const icons = { voice_fax: Phone, voice: Phone, fax: Printer, sip_trunk: Cable };

export function LineCard({ line }: { line: HomeLine }): ReactElement {
  const t = useTexts();
  const Icon = icons[line.mode];
  const number = line.number_display ?? t('lines.noNumber');
  return (
    <Card flush as="section" aria-label={number}>
      <Flex align="center" gap="3" py="3" ps="4" pe="2">
        <Box p="2.5" borderRadius="lg" bg="accent.subtle" color="accent.fg">
          <Icon aria-hidden />
        </Box>
        <Box flex="1" minW={0}>
          <Box as="h2" fontSize="md" fontWeight="semibold" fontVariantNumeric="tabular-nums">
            {number}
          </Box>
          <Box color="fg.muted" truncate>
            {line.primary_number?.friendly_name ?? t(`lines.mode.${line.mode}`)}
          </Box>
        </Box>
        <LineState line={line} />
        <IconButton
          ms="-2"
          icon={Settings2}
          label={t('home.settingsOf', { number })}
          to={paths.ownLine(line.id)}
        />
      </Flex>
      {line.mode !== 'fax' && (
        <Box px="4" py="2" borderTopWidth="1px">
          <LineSwitches line={line} />
        </Box>
      )}
    </Card>
  );
}
