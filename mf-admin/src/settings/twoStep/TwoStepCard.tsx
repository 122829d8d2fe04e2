import { disableTwoStep, getTwoStep, renewRecoveryCodes } from '@patchbay/shared-api';
import { Badge, Button, Card, Flex, lazyOverlay, QueryView, Text, toast } from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { ShownOnceDialog } from '../ShownOnceDialog';
import { ProofDialog } from './ProofDialog';

const EnableDialog = lazyOverlay(async () => (await import('./EnableDialog')).EnableDialog);

export function TwoStepCard(): ReactElement {
  const t = useTexts();
  const query = useQuery(getTwoStep());
  const disabling = useMutation({ ...disableTwoStep, gcTime: 0 });
  const renewal = useMutation({ ...renewRecoveryCodes, gcTime: 0 });
  const [open, setOpen] = useState<'enable' | 'disable' | 'renew'>();
  const [codes, setCodes] = useState<string[]>();
  const close = (): void => setOpen(undefined);

  return (
    <Card
      title={t('twoStep.title')}
      badge={
        query.data?.enabled && (
          <Badge dot tone="success">
            {t('twoStep.on')}
          </Badge>
        )
      }
    >
      <QueryView query={query}>
        {({ enabled, recovery_codes_left: count }) => (
          <Flex align="center" wrap="wrap" gap="3">
            <Text flex="1 1 16rem" color="fg.muted">
              {enabled ? t('twoStep.codesLeft', { count }) : t('twoStep.intro')}
            </Text>
            {enabled && <Button onClick={() => setOpen('renew')}>{t('twoStep.renew')}</Button>}
            <Button onClick={() => setOpen(enabled ? 'disable' : 'enable')}>
              {t(enabled ? 'twoStep.turnOff' : 'twoStep.setUp')}
            </Button>
          </Flex>
        )}
      </QueryView>
      {open === 'enable' && <EnableDialog onEnabled={setCodes} onClose={close} />}
      {open === 'disable' && (
        <ProofDialog
          description={t('twoStep.turnOffText')}
          submitLabel={t('twoStep.turnOff')}
          onClose={close}
          onSubmit={async (body) => {
            await disabling.mutateAsync({ body });
            toast.success(t('twoStep.turnedOff'));
          }}
        />
      )}
      {open === 'renew' && (
        <ProofDialog
          description={t('twoStep.renewText')}
          submitLabel={t('twoStep.renew')}
          onClose={close}
          onSubmit={async (body) => setCodes((await renewal.mutateAsync({ body })).recovery_codes)}
        />
      )}
      {codes && !open && (
        <ShownOnceDialog
          title={t('twoStep.recoveryCodes')}
          description={t('twoStep.recoveryIntro')}
          secret={codes.join('\n')}
          onClose={() => setCodes(undefined)}
        />
      )}
    </Card>
  );
}
