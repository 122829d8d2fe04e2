import { paths, useSession } from '@patchbay/shared-platform';
import { Button, Grid, Page, Span } from '@patchbay/shared-ui/core';
import {
  BellRing,
  CalendarClock,
  Grip,
  Keyboard,
  ListTree,
  Music,
  UserRound,
  UsersRound,
  Voicemail,
  Workflow,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

const sections = [
  { name: 'hours', needs: 'office.hours', icon: CalendarClock, to: paths.callFlows({ tab: 'schedules' }) },
  { name: 'flow', needs: 'office.view', icon: Workflow, to: paths.callFlows() },
  { name: 'menus', needs: 'office.menus', icon: ListTree, to: paths.callFlows({ tab: 'menus' }) },
  { name: 'groups', needs: 'office.groups', icon: BellRing, to: paths.ringGroups() },
  {
    name: 'mailboxes',
    needs: 'office.greetings',
    icon: Voicemail,
    to: paths.callFlows({ tab: 'mailboxes' }),
  },
  { name: 'music', needs: 'office.greetings', icon: Music, to: paths.callFlows({ tab: 'music' }) },
  { name: 'users', needs: 'office.users', icon: UserRound, to: paths.businessUsers() },
  { name: 'userGroups', needs: 'office.users', icon: UsersRound, to: paths.userGroups() },
  { name: 'names', needs: 'office.names', icon: Grip, to: paths.extensions() },
  { name: 'keys', needs: 'office.keys', icon: Keyboard, to: paths.phoneKeys() },
] as const;

/** Leads an office's administrator to each thing that the reseller lets them manage. */
export function OfficePage(): ReactElement {
  const t = useTexts();
  const { permissions, views_until } = useSession().user;
  return (
    <Page title={t('home.title')} description={t('home.intro')}>
      <Grid templateColumns="repeat(auto-fill, minmax(min(18rem, 100%), 1fr))" gap="3">
        {sections
          .filter(({ needs }) => views_until ?? permissions.includes(needs))
          .map(({ name, icon, to }) => (
            <Button
              key={name}
              to={to}
              icon={icon}
              h="auto"
              p="4"
              gap="3"
              justifyContent="start"
              whiteSpace="normal"
            >
              <Span textAlign="start">
                <Span display="block">{t(`home.${name}.title`)}</Span>{' '}
                <Span display="block" color="fg.muted" fontWeight="normal">
                  {t(`home.${name}.text`)}
                </Span>
              </Span>
            </Button>
          ))}
      </Grid>
    </Page>
  );
}
