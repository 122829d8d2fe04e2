import { listTeamMembers, type TeamMember } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Badge, Box, Button, EmptyState, Flex, lazyOverlay } from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { UserPlus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { MemberMenu, nameOf } from './MemberMenu';

const InviteDialog = lazyOverlay(async () => (await import('./InviteDialog')).InviteDialog);

export function TeamMembers(): ReactElement {
  const t = useTexts();
  const { user } = useSession();
  const query = useQuery(listTeamMembers({ limit: 1000 }));
  const [isInviting, setInviting] = useState(false);

  const columns: Column<TeamMember>[] = [
    {
      header: t('team.name'),
      cell: (member) => (
        <Box py="1.5" whiteSpace="normal" overflowWrap="anywhere">
          <Flex align="center" wrap="wrap" columnGap="2" fontWeight="medium">
            {nameOf(member)}
            {member.id === user.identity && <Badge tone="accent">{t('team.you')}</Badge>}
            {member.invited && <Badge tone="warning">{t('team.invited')}</Badge>}
            <Box hideFrom="md">
              <Badge>{t(`roles.${member.role}`)}</Badge>
            </Box>
          </Flex>
          <Box color="fg.muted" fontWeight="normal">
            {member.email}
          </Box>
        </Box>
      ),
    },
    {
      header: t('team.access'),
      hideBelow: 'md',
      cell: ({ role }) => t(`roles.${role}`),
    },
    {
      header: t('twoStep.title'),
      hideBelow: 'md',
      cell: ({ two_step }) => (
        <Badge dot tone={two_step ? 'success' : 'neutral'}>
          {t(two_step ? 'twoStep.on' : 'twoStep.off')}
        </Badge>
      ),
    },
    { header: t('team.actions'), align: 'end', cell: (member) => <MemberMenu member={member} /> },
  ];

  return (
    <>
      <TableCard
        title={t('team.title')}
        query={query}
        columns={columns}
        empty={<EmptyState title={t('team.empty')} />}
        actions={
          <Button writes icon={UserPlus} onClick={() => setInviting(true)}>
            {t('team.invite')}
          </Button>
        }
      />
      {isInviting && <InviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}
