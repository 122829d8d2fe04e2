import { Span, TextLink } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import type { NavigationEntry } from './useNavigation';

interface NavigationLinkProps {
  entry: NavigationEntry;
  /** Shows only the icon, on screens narrower than 1400 px. */
  folds?: boolean;
  onClick?: () => void;
}

export function NavigationLink({ entry, folds, onClick }: NavigationLinkProps): ReactElement {
  return (
    <TextLink
      to={entry.to}
      title={folds ? entry.label : undefined}
      aria-current={entry.current ? 'page' : undefined}
      onClick={onClick}
      display="flex"
      alignItems="center"
      flexShrink={0}
      gap="2.5"
      h={{ base: '10', md: '7' }}
      px="2"
      borderRadius="md"
      color="fg.muted"
      _hover={{ bg: 'bg.muted', color: 'fg', textDecoration: 'none' }}
      _currentPage={{ bg: 'accent.subtle', color: 'accent.fg' }}
      _focusVisible={{ outlineOffset: '-2px' }}
    >
      {entry.icon}
      <Span srOnly={folds ? { base: true, '2xl': false } : undefined}>{entry.label}</Span>
    </TextLink>
  );
}
