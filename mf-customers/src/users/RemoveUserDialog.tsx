import { deleteBusinessUser, type BusinessUser } from '@patchbay/shared-api';
import { Button, Checkbox, Dialog, Stack, Text, useAction } from '@patchbay/shared-ui/core';
import { useId, useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

export function RemoveUserDialog({
  user,
  onClose,
}: {
  user: BusinessUser;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const removal = useAction(deleteBusinessUser);
  const [keep_settings, setKeepSettings] = useState(false);
  const hintId = useId();
  const remove = async (): Promise<void> => {
    const variables = { customer_id: user.customer_id, business_user_id: user.id, keep_settings };
    if (await removal.run(variables, { success: t('users.deleted') })) onClose();
  };

  return (
    <Dialog
      title={t('business.deleteTitle', { name: user.name })}
      description={t('users.deleteText')}
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>{t('users.cancel')}</Button>
          <Button writes variant="danger" busy={removal.busy} onClick={remove}>
            {t('business.delete')}
          </Button>
        </>
      }
    >
      {user.phone_line_id && (
        <Stack gap="4">
          <Text>{t('users.leavingText')}</Text>
          <div>
            <Checkbox
              label={t('users.keepSettings')}
              aria-describedby={hintId}
              checked={keep_settings}
              onChange={({ target }) => setKeepSettings(target.checked)}
            />
            <Text id={hintId} ps="6" color="fg.muted" fontSize="xs">
              {t('users.keepSettingsHint')}
            </Text>
          </div>
        </Stack>
      )}
    </Dialog>
  );
}
