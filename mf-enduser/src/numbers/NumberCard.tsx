import { updateNumber, type DataOf, type listNumbers } from '@patchbay/shared-api';
import { addressLines, limits } from '@patchbay/shared-api/rules';
import { paths, Slot } from '@patchbay/shared-platform';
import { Badge, Box, Card, Facts, InlineField, Stack, TextLink } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

type OwnNumber = DataOf<typeof listNumbers>['data'][number];

export function NumberCard({ number }: { number: OwnNumber }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateNumber);
  const { id, number_display, status, phone_line: line } = number;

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
                <InlineField
                  label={t('numbers.nameOf', { number: number_display })}
                  placeholder={t('numbers.addName')}
                  maxLength={limits.name}
                  record={number}
                  name="friendly_name"
                  onUpdate={(body) => update.mutateAsync({ number_id: id, body })}
                  success={t('numbers.renamed')}
                />
              </Box>
            ),
          },
          {
            label: t('numbers.line'),
            value: line && (
              <TextLink to={paths.ownLine(line.id)}>{line.label ?? t('lines.noNumber')}</TextLink>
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

function EmergencyAddress({ number }: { number: OwnNumber }): ReactElement {
  const t = useTexts();
  const { id, customer_id, number_display, type, e911address, e911_status } = number;
  return (
    <Stack gap="2" align="flex-start">
      {e911address && <Box whiteSpace="pre-line">{addressLines(e911address).join('\n')}</Box>}
      {e911_status !== 'active' && (
        <Badge tone={e911_status === 'failed' ? 'danger' : 'warning'}>
          {t(`numbers.e911Status.${e911_status}`)}
        </Badge>
      )}
      {customer_id && type !== 'external' && (
        <Slot
          name="number.emergencyAddress/v1"
          props={{ customerId: customer_id, numberId: id, numberDisplay: number_display }}
          placeholder={<Box h="7" />}
        />
      )}
    </Stack>
  );
}
