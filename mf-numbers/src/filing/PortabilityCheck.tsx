import { checkPortability } from '@patchbay/shared-api';
import { showNumber } from '@patchbay/shared-api/rules';
import { Box, Button, Flex, Notice, Stack, toast } from '@patchbay/shared-ui/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function PortabilityCheck({ numbers }: { numbers: string[] }): ReactElement {
  const t = useTexts();
  const check = useMutation({ ...checkPortability, onError: (error) => toast.error(error) });
  const answer = check.variables?.body.numbers.join() === numbers.join() ? check.data : undefined;
  const refused = answer?.data.filter(({ portable }) => !portable) ?? [];
  return (
    <Stack gap="2" role="status">
      <Flex>
        <Button
          writes
          size="sm"
          busy={check.isPending}
          disabled={numbers.length === 0}
          onClick={() => check.mutate({ body: { numbers } })}
        >
          {t('filing.check')}
        </Button>
      </Flex>
      {answer && (
        <Notice tone={refused.length === 0 ? 'success' : 'warning'}>
          {refused.length === 0 && <Box>{t('filing.portable')}</Box>}
          {refused.map(({ number, reason }) => (
            <Box key={number}>
              {t('filing.notPortable', { number: showNumber(`+${number}`), reason: reason ?? '' })}
            </Box>
          ))}
          {answer.simulated && t('filing.checkSimulated')}
        </Notice>
      )}
    </Stack>
  );
}
