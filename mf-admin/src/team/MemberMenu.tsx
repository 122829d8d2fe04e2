import {
  getMemberRemovalImpact,
  removeTeamMember,
  resendInvitation,
  resetTwoStep,
  type TeamMember,
} from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import {
  IconButton,
  impactOf,
  lazyOverlay,
  Menu,
  MenuItem,
  MenuSeparator,
  useAction,
} from '@patchbay/shared-ui/core';
import { Ellipsis, Mail, Pencil, ShieldOff, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

const RoleDialog = lazyOverlay(async () => (await import('./RoleDialog')).RoleDialog);

export function nameOf({ first_name, last_name }: TeamMember): string {
  return `${first_name} ${last_name}`.trim();
}

export function MemberMenu({ member }: { member: TeamMember }): ReactElement {
  const t = useTexts();
  const isSelf = useSession().user.identity === member.id;
  const [isChangingRole, setChangingRole] = useState(false);
  const resending = useAction(resendInvitation);
  const resetting = useAction(resetTwoStep);
  const removal = useAction(removeTeamMember);
  const { id: member_id, email } = member;
  const name = nameOf(member);

  const resend = (): void => void resending.run({ member_id }, { success: t('team.sent', { email }) });
  const reset = (): void =>
    void resetting.run(
      { body: { email } },
      {
        confirmation: {
          title: t('twoStep.resetNamed', { name }),
          confirmLabel: t('twoStep.reset'),
          text: t('twoStep.resetText'),
          danger: true,
        },
        success: t('twoStep.resetDone', { email }),
      },
    );
  const remove = (): void =>
    void removal.run(
      { member_id },
      {
        confirmation: {
          title: t('team.removeTitle', { name }),
          text: t('team.removeText'),
          impact: impactOf(getMemberRemovalImpact({ ids: [member_id] }), (kind, count) =>
            t(`team.impact.${kind}`, { count }),
          ),
          confirmLabel: t('team.remove'),
          danger: true,
        },
        success: t('team.removed', { name }),
      },
    );

  return (
    <>
      <Menu trigger={<IconButton icon={Ellipsis} label={t('team.menu', { name })} />}>
        <MenuItem writes icon={Pencil} onSelect={() => setChangingRole(true)}>
          {t('team.changeRole')}
        </MenuItem>
        {member.invited && (
          <MenuItem writes icon={Mail} onSelect={resend}>
            {t('team.resend')}
          </MenuItem>
        )}
        {member.two_step && !isSelf && (
          <MenuItem writes icon={ShieldOff} onSelect={reset}>
            {t('twoStep.reset')}
          </MenuItem>
        )}
        <MenuSeparator />
        <MenuItem writes danger icon={Trash2} onSelect={remove}>
          {t('team.remove')}
        </MenuItem>
      </Menu>
      {isChangingRole && <RoleDialog member={member} name={name} onClose={() => setChangingRole(false)} />}
    </>
  );
}
