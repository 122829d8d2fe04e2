import { Box, Stack } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { NavigationLink } from './NavigationLink';
import { useGroups } from './useGroups';

interface VerticalNavigationProps {
  folds?: boolean;
  onNavigate?: () => void;
}

export function VerticalNavigation({ folds, onNavigate }: VerticalNavigationProps): ReactElement {
  const t = useTexts();
  const groups = useGroups();
  return (
    <Stack as="nav" aria-label={t('navigation.label')} gap="2.5">
      {groups.map(({ key, label, entries }) => (
        <Stack key={key} gap="1px">
          {label && groups.length > 1 && (
            <Box
              hideBelow={folds ? '2xl' : undefined}
              px="2"
              pb="1"
              color="fg.muted"
              fontSize="0.6875rem"
              fontWeight="medium"
              letterSpacing="0.05em"
              textTransform="uppercase"
            >
              {label}
            </Box>
          )}
          {entries.map((entry) => (
            <NavigationLink key={entry.to} entry={entry} folds={folds} onClick={onNavigate} />
          ))}
        </Stack>
      ))}
    </Stack>
  );
}
