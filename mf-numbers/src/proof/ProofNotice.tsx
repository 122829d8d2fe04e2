import { callWithCode, proveByCarrier, type PhoneNumber } from '@patchbay/shared-api';
import { Button, Flex, lazyOverlay, Notice, Stack, Text, useAction } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

const CodeDialog = lazyOverlay(async () => (await import('./CodeDialog')).CodeDialog);

/** What an unproven number cannot do, and the ways to prove it. */
export function ProofNotice({ number }: { number: PhoneNumber }): ReactElement {
  const t = useTexts();
  const [isCalled, setCalled] = useState(false);
  const check = useAction(proveByCarrier);
  const call = useAction(callWithCode);
  const kind = number.type === 'external' ? 'external' : 'hosted';

  return (
    <Notice tone="warning">
      <Stack gap="2">
        <Text fontWeight="medium">{t('proof.title')}</Text>
        <Text>{t(`proof.${number.proof === 'predates_proof' ? 'earlier' : 'claim'}.${kind}`)}</Text>
        <Text>{t(`proof.how.${kind}`)}</Text>
        <Flex gap="2" wrap="wrap">
          {kind === 'external' && (
            <Button
              writes
              size="sm"
              busy={call.busy}
              onClick={() => void call.run({ external_id: number.id }).then(setCalled)}
            >
              {t('proof.call')}
            </Button>
          )}
          <Button
            writes
            size="sm"
            busy={check.busy}
            onClick={() => void check.run({ number_id: number.id }, { success: t('proof.done') })}
          >
            {t('proof.check')}
          </Button>
        </Flex>
      </Stack>
      {isCalled && <CodeDialog number={number} onClose={() => setCalled(false)} />}
    </Notice>
  );
}
