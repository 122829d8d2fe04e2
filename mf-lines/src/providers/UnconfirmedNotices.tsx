import { confirmSetting, type PhoneLine } from '@patchbay/shared-api';
import type { ConfirmedSetting } from '@patchbay/shared-api/rules';
import { Button, Flex, Notice, useAction } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { useTexts } from './texts';

interface UnconfirmedNoticesProps {
  line: PhoneLine;
  /** Those whose controls follow. */
  settings: ConfirmedSetting[];
}

export function UnconfirmedNotices({ line, settings }: UnconfirmedNoticesProps): ReactNode {
  const t = useTexts();
  const confirm = useAction(confirmSetting);
  return settings
    .filter((setting) => line.unconfirmed_settings.includes(setting))
    .map((setting) => {
      const named = { setting: t(`setting.${setting}`) };
      return (
        <Notice key={setting} tone="warning">
          <Flex direction="column" align="start" gap="2">
            {t('unconfirmed.ofLine', named)}
            <Button
              writes
              aria-label={t('unconfirmed.confirmNamed', named)}
              busy={confirm.busy}
              onClick={() =>
                void confirm.run(
                  { body: { setting, line_id: line.id } },
                  { success: t('unconfirmed.done', named) },
                )
              }
            >
              {t('unconfirmed.confirm')}
            </Button>
          </Flex>
        </Notice>
      );
    });
}
