import { paths } from '@patchbay/shared-platform';
import { Box, Card, Flex, IconButton } from '@patchbay/shared-ui/core';
import { Cable, Phone, Printer, Settings2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { LineState } from '../lines/LineState';
import { useTexts } from '../texts';
import { CallFate } from './CallFate';
import { useFirstStep } from './firstStep';
import type { HomeLine } from './homeLines';
import { LineSwitches } from './LineSwitches';

const icons = { voice_fax: Phone, voice: Phone, fax: Printer, sip_trunk: Cable };

export function LineCard({ line }: { line: HomeLine }): ReactElement {
  const t = useTexts();
  const Icon = icons[line.mode];
  const label = line.label ?? t('lines.noNumber');
  const step = useFirstStep(line);
  return (
    <Card flush as="section" aria-label={label}>
      <Flex align="center" gap="3" py="3" ps="4" pe="2">
        <Box p="2.5" borderRadius="lg" bg="accent.subtle" color="accent.fg">
          <Icon aria-hidden />
        </Box>
        <Box flex="1" minW={0}>
          <Box as="h2" fontSize="md" fontWeight="semibold" fontVariantNumeric="tabular-nums">
            {label}
          </Box>
          <Box color="fg.muted" truncate>
            {[line.extension && line.number_display, t(`lines.mode.${line.mode}`)]
              .filter(Boolean)
              .join(' · ')}
          </Box>
        </Box>
        <LineState line={line} />
        <IconButton
          ms="-2"
          icon={Settings2}
          label={t('home.settingsOf', { line: label })}
          to={paths.ownLine(line.id)}
        />
      </Flex>
      {line.mode !== 'fax' && (
        <Box px="4" py="2" borderTopWidth="1px">
          <CallFate step={step} />
          <LineSwitches line={line} step={step} />
        </Box>
      )}
    </Card>
  );
}
