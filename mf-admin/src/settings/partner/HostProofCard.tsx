import { checkLoginHost, getPartnerSettings } from '@patchbay/shared-api';
import { Badge, Button, Card, Facts, Flex, Notice, Span, Stack, Text, toast } from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

/** Nothing until a host is saved. The card above it shows that the settings are loading, or could not be read. */
export function HostProofCard(): ReactNode {
  const t = useTexts();
  const settings = useQuery(getPartnerSettings()).data;
  if (!settings?.login_host || !settings.login_host_record) return null;

  const { login_host: host, login_host_proven: isProven, login_host_record: record } = settings;
  const badge = (
    <Badge dot tone={isProven ? 'success' : 'warning'}>
      {t(isProven ? 'hostProof.proven' : 'hostProof.unproven')}
    </Badge>
  );
  return (
    <Card title={t('brand.host')} badge={badge}>
      {isProven ? (
        <Text color="fg.muted">{t('hostProof.inUse', { host })}</Text>
      ) : (
        <ProofSteps key={host} host={host} record={record} />
      )}
    </Card>
  );
}

interface ProofStepsProps {
  host: string;
  record: Record<'type' | 'name' | 'value', string>;
}

function ProofSteps({ host, record }: ProofStepsProps): ReactElement {
  const t = useTexts();
  const check = useMutation({ ...checkLoginHost, onSuccess: () => toast.success(t('hostProof.done')) });
  return (
    <Stack gap="4">
      <Text color="fg.muted">{t('hostProof.steps', { host })}</Text>
      <Facts
        items={(['type', 'name', 'value'] as const).map((part) => ({
          label: t(`hostProof.record.${part}`),
          value: (
            <Span fontFamily="mono" overflowWrap="anywhere" userSelect="all">
              {record[part]}
            </Span>
          ),
        }))}
      />
      {check.error && <Notice tone="warning">{check.error.message}</Notice>}
      <Flex justify="flex-end">
        <Button writes busy={check.isPending} onClick={() => check.mutate({})}>
          {t('hostProof.check')}
        </Button>
      </Flex>
    </Stack>
  );
}
