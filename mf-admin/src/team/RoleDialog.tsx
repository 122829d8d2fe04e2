import { updateTeamMember, type TeamMember } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { toast } from '@patchbay/shared-ui/core';
import { FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { RoleField } from './RoleField';

export function RoleDialog({
  member,
  name,
  onClose,
}: {
  member: TeamMember;
  name: string;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const update = useMutation(updateTeamMember);
  const isSelf = useSession().user.identity === member.id;
  return (
    <FormDialog
      title={t('team.roleOf', { name })}
      description={isSelf ? t('team.ownAccess') : undefined}
      initialValues={{ role: member.role }}
      onClose={onClose}
      onSubmit={async (body) => {
        await update.mutateAsync({ member_id: member.id, body });
        toast.success(t('team.accessChanged', { name }));
      }}
    >
      <RoleField />
    </FormDialog>
  );
}
