import { listImports } from '@patchbay/shared-api';
import { Box, Card, Flex } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function ImportProgress({ reference }: { reference: string }): ReactElement {
  const t = useTexts();
  const { data } = useQuery({ ...listImports({ reference }), refetchInterval: 1000 });
  const { status = 'checking', percent = 0 } = data?.data[0] ?? {};
  const label = status === 'checking' ? t('reading') : t('writing');
  return (
    <Card boxShadow="md">
      <Flex justify="space-between" mb="2">
        <span>{label}</span>
        <Box color="fg.muted">{percent}%</Box>
      </Flex>
      <Box
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        h="1.5"
        bg="bg.muted"
        borderRadius="full"
      >
        <Box
          h="full"
          bg="accent.solid"
          borderRadius="full"
          transition="width 1s"
          style={{ width: `${percent}%` }}
        />
      </Box>
    </Card>
  );
}
