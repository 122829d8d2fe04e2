import { enableTwoStep, proposeTwoStepSecret } from '@patchbay/shared-api';
import { Box, Flex, QueryView, Text } from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { renderSVG } from 'uqr';
import { useTexts } from '../texts';
import { ProofDialog } from './ProofDialog';

interface EnableDialogProps {
  onEnabled: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function EnableDialog({ onEnabled, onClose }: EnableDialogProps): ReactElement {
  const t = useTexts();
  // Never asked for again while the dialog is open, since the app may already hold it.
  const proposal = useQuery({
    queryKey: [proposeTwoStepSecret.operation],
    queryFn: () => proposeTwoStepSecret.mutationFn({}),
    staleTime: Infinity,
    gcTime: 0,
  });
  const enabling = useMutation({ ...enableTwoStep, gcTime: 0 });

  return (
    <ProofDialog
      description={t('twoStep.scan')}
      submitLabel={t('twoStep.turnOn')}
      onClose={onClose}
      onSubmit={async (proof) => {
        if (!proposal.data) throw new Error(t('twoStep.scan'));
        const body = { ...proof, secret: proposal.data.secret };
        onEnabled((await enabling.mutateAsync({ body })).recovery_codes);
      }}
    >
      <QueryView query={proposal}>
        {({ secret, uri }) => (
          <Flex align="center" justify="center" wrap="wrap" gap="4">
            <img
              src={`data:image/svg+xml,${encodeURIComponent(renderSVG(uri, { border: 4 }))}`}
              alt={t('twoStep.qrCode')}
              width={196}
              height={196}
            />
            <Box flex="1 1 12rem">
              <Text mb="1" color="fg.muted">
                {t('twoStep.typeKey')}
              </Text>
              <Box as="code" fontFamily="mono">
                {secret.replace(/.{4}(?!$)/g, '$& ')}
              </Box>
            </Box>
          </Flex>
        )}
      </QueryView>
    </ProofDialog>
  );
}
