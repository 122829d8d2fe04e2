import { updateNumber, type DataOf, type listNumbers } from '@patchbay/shared-api';
import { addressLines, limits } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Badge, Box, Card, Facts, InlineEdit, Stack, TextLink, useAction } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

type OwnNumber = DataOf<typeof listNumbers>['data'][number];

export function NumberCard({ number }: { number: OwnNumber }): ReactElement {
  const t = useTexts();
  const update = useAction(updateNumber);
  const { id, number_display, status, phone_line: line } = number;
  const rename = (name: string): Promise<boolean> =>
    update.run({ number_id: id, body: { friendly_name: name || null } }, { success: t('numbers.renamed') });

  return (
    <Card
      h="full"
      title={number_display}
      actions={
        (status === 'disabled' || status === 'pending') && (
          <Badge tone="warning">{t(`numbers.status.${status}`)}</Badge>
        )
      }
    >
      <Facts
        items={[
          {
            label: t('numbers.name'),
            value: (
              <Box ms="-1.5">
                <InlineEdit
                  label={t('numbers.nameOf', { number: number_display })}
                  placeholder={t('numbers.addName')}
                  maxLength={limits.name}
                  value={number.friendly_name ?? ''}
                  onSave={rename}
                />
              </Box>
            ),
          },
          {
            label: t('numbers.line'),
            value: line && (
              <TextLink to={paths.ownLine(line.id)}>{line.number_display ?? t('lines.noNumber')}</TextLink>
            ),
          },
          {
            label: t('numbers.usageLabel'),
            value: t(`numbers.usage.${number.used_as}`, { name: number.extension_name ?? '' }),
          },
          { label: t('numbers.e911'), value: <EmergencyAddress number={number} /> },
        ]}
      />
    </Card>
  );
}

function EmergencyAddress({ number: { e911address, e911_status } }: { number: OwnNumber }): ReactElement {
  const t = useTexts();
  return (
    <Stack gap="1" align="flex-start">
      {e911address && <Box whiteSpace="pre-line">{addressLines(e911address).join('\n')}</Box>}
      {e911_status !== 'active' && (
        <Badge tone={e911_status === 'failed' ? 'danger' : 'warning'}>
          {t(`numbers.e911Status.${e911_status}`)}
        </Badge>
      )}
    </Stack>
  );
}
