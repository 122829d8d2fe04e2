import { deleteBusinessUser, getBusinessUserDeletionImpact, type BusinessUser } from '@patchbay/shared-api';
import { Checkbox, confirm, impactOf, Stack, Text, useAction } from '@patchbay/shared-ui/core';
import { useId, type ReactElement } from 'react';
import { useTexts } from '../texts';

/** Returns what a user's Delete does: ask, with the choice of what becomes of their settings, and delete. */
export function useRemoveUser(): (user: BusinessUser) => Promise<void> {
  const t = useTexts();
  const removal = useAction(deleteBusinessUser);
  return async ({ id, name, customer_id, phone_line_id }) => {
    let keep_settings = false;
    const isConfirmed = await confirm({
      title: t('business.deleteTitle', { name }),
      text: t('users.deleteText'),
      impact: impactOf(getBusinessUserDeletionImpact({ ids: [id] }), (kind, count) =>
        t(`impact.${kind}`, { count }),
      ),
      details: phone_line_id && <SettingsChoice onChange={(keeps) => (keep_settings = keeps)} />,
      confirmLabel: t('business.delete'),
      danger: true,
    });
    if (isConfirmed)
      await removal.run(
        { customer_id, business_user_id: id, keep_settings },
        { success: t('users.deleted') },
      );
  };
}

function SettingsChoice({ onChange }: { onChange: (keeps: boolean) => void }): ReactElement {
  const t = useTexts();
  const hintId = useId();
  return (
    <Stack gap="4">
      <Text>{t('users.leavingText')}</Text>
      <div>
        <Checkbox
          label={t('users.keepSettings')}
          aria-describedby={hintId}
          onChange={({ target }) => onChange(target.checked)}
        />
        <Text id={hintId} ps="6" color="fg.muted" fontSize="xs">
          {t('users.keepSettingsHint')}
        </Text>
      </div>
    </Stack>
  );
}
