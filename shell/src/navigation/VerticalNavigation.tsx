import { Box, Stack } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { NavigationLink } from './NavigationLink';
import { useNavigation } from './useNavigation';

const groups = ['control', 'manage', 'business', 'sales'] as const;

interface VerticalNavigationProps {
  folds?: boolean;
  onNavigate?: () => void;
}

export function VerticalNavigation({ folds, onNavigate }: VerticalNavigationProps): ReactElement {
  const t = useTexts();
  const entries = useNavigation();
  return (
    <Stack as="nav" aria-label={t('navigation.label')} gap="3">
      {groups.map((group) => {
        const members = entries.filter((entry) => (entry.group ?? 'manage') === group);
        if (members.length === 0) return null;
        return (
          <Stack key={group} gap="1px">
            {members.length < entries.length && (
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
                {t(`navigation.group.${group}`)}
              </Box>
            )}
            {members.map((entry) => (
              <NavigationLink key={entry.to} entry={entry} folds={folds} onClick={onNavigate} />
            ))}
          </Stack>
        );
      })}
    </Stack>
  );
}
