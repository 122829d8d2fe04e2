import { paths, useSession } from '@patchbay/shared-platform';
import { Box, Button, Flex, Menu, MenuItem, MenuSeparator, Span } from '@patchbay/shared-ui/core';
import { Lock, LogOut, Settings } from 'lucide-react';
import type { ReactElement } from 'react';
import { PreferenceChoices } from '../preferences/PreferenceChoices';
import type { Preferences } from '../preferences/preferencesSlice';
import { locked, signedOut } from '../session/sessionSlice';
import { useLeave } from '../session/useLeave';
import { useAppSelector } from '../store/store';
import { useTexts } from '../texts';

const presenceColors: Record<Preferences['presence'], string> = {
  online: '#22a55b',
  away: '#e9a400',
  busy: '#e03340',
  invisible: 'border.emphasized',
  offline: '#74757f',
};

export function UserMenu(): ReactElement {
  const t = useTexts();
  const leave = useLeave();
  const presence = useAppSelector(({ preferences }) => preferences.presence);
  const { role, user } = useSession();
  const name = `${user.first_name} ${user.last_name}`.trim();

  return (
    <Menu
      trigger={
        <Button
          variant="ghost"
          px="1.5"
          gap="2"
          color="fg"
          aria-label={t('toolbar.account', { name })}
          title={t(`choice.${presence}`)}
        >
          <Flex
            aria-hidden
            pos="relative"
            align="center"
            justify="center"
            boxSize="6"
            borderRadius="full"
            bg="accent.subtle"
            color="accent.fg"
            fontSize="xs"
          >
            {[...user.first_name][0]}
            <Box
              pos="absolute"
              right="-0.5"
              bottom="-0.5"
              boxSize="2.5"
              borderRadius="full"
              borderWidth="2px"
              borderColor="bg"
              bg={presenceColors[presence]}
            />
          </Flex>
          <Span hideBelow="lg" maxW="48" truncate>
            {name}
          </Span>
        </Button>
      }
    >
      <Box px="2" py="1.5">
        <Box fontWeight="medium">{name}</Box>
        <Box color="fg.muted">{user.email}</Box>
      </Box>
      <MenuSeparator />
      <PreferenceChoices name="presence" />
      <MenuSeparator />
      <MenuItem icon={Settings} to={paths.settings(role)}>
        {t('settings.title')}
      </MenuItem>
      <MenuItem icon={Lock} onSelect={() => void leave(locked(user.email))}>
        {t('lock.action')}
      </MenuItem>
      <MenuItem icon={LogOut} onSelect={() => void leave(signedOut())}>
        {t('toolbar.logout')}
      </MenuItem>
    </Menu>
  );
}
