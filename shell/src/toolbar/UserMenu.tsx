import { useSession } from '@patchbay/shared-platform';
import {
  Box,
  Button,
  Flex,
  Menu,
  MenuChoices,
  MenuItem,
  MenuSeparator,
  Span,
} from '@patchbay/shared-ui/core';
import { ChevronDown, LogOut } from 'lucide-react';
import type { ReactElement } from 'react';
import { preferred } from '../preferences/preferencesSlice';
import { useSignOut } from '../session/useSignOut';
import { useAppDispatch, useAppSelector } from '../store/store';
import { useTexts } from '../texts';

const colorModes = ['system', 'light', 'dark'] as const;

export function UserMenu(): ReactElement {
  const t = useTexts();
  const dispatch = useAppDispatch();
  const signOut = useSignOut();
  const { colorMode } = useAppSelector(({ preferences }) => preferences);
  const { first_name, last_name, email } = useSession().user;
  const name = `${first_name} ${last_name}`;

  return (
    <Menu
      trigger={
        <Button variant="ghost" px="1.5" gap="2" color="fg" aria-label={t('toolbar.account', { name })}>
          <Flex
            aria-hidden
            align="center"
            justify="center"
            boxSize="6"
            borderRadius="full"
            bg="accent.subtle"
            color="accent.fg"
            fontSize="xs"
          >
            {[...first_name][0]}
          </Flex>
          <Span hideBelow="md">{name}</Span>
          <ChevronDown aria-hidden />
        </Button>
      }
    >
      <Box px="2" py="1.5" color="fg.muted">
        {email}
      </Box>
      <MenuSeparator />
      <MenuChoices
        label={t('theme.label')}
        options={colorModes.map((mode) => ({ value: mode, label: t(`theme.${mode}`) }))}
        value={colorMode}
        onChange={(mode) => dispatch(preferred({ colorMode: mode }))}
      />
      <MenuSeparator />
      <MenuItem icon={LogOut} onSelect={() => void signOut()}>
        {t('toolbar.logout')}
      </MenuItem>
    </Menu>
  );
}
