import { confirmSetting, type DataOf, type listUnconfirmed } from '@patchbay/shared-api';
import type { ConfirmedSetting } from '@patchbay/shared-api/rules';
import { paths } from '@patchbay/shared-platform';
import { Box, Button, Card, Flex, Stack, Text, TextLink, useAction } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Waiting = DataOf<typeof listUnconfirmed>['data'][number];

/** The server confirms a batch at a time. */
const confirmEverywhere = {
  meta: confirmSetting.meta,
  async mutationFn(setting: ConfirmedSetting): Promise<void> {
    for (;;) {
      const { confirmed, remaining } = await confirmSetting.mutationFn({ body: { setting } });
      if (confirmed === 0 || remaining === 0) return;
    }
  },
};

export function UnconfirmedCard({ waiting }: { waiting: Waiting[] }): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('unconfirmed.title')}>
      <Stack gap="4">
        <Text color="fg.muted">{t('unconfirmed.intro')}</Text>
        {waiting.map((entry) => (
          <WaitingSetting key={entry.setting} {...entry} />
        ))}
      </Stack>
    </Card>
  );
}

function WaitingSetting({ setting, count, lines }: Waiting): ReactElement {
  const t = useTexts();
  const confirm = useAction(confirmEverywhere);
  const named = { setting: t(`setting.${setting}`), count };
  const confirmation = {
    title: t('unconfirmed.question', named),
    text: t(`does.${setting}`),
    confirmLabel: t('unconfirmed.confirm'),
  };
  return (
    <Flex align="start" justify="space-between" gap="4" pt="4" borderTopWidth="1px">
      <Box minW={0}>
        <Text fontWeight="medium">
          {named.setting} · {t('unconfirmed.lines', named)}
        </Text>
        <Flex wrap="wrap" columnGap="4" rowGap="1" mt="1" color="fg.muted">
          {lines.map(({ id, label, customer_name }) => (
            <TextLink key={id} to={paths.line(id)}>
              {[customer_name, label].filter(Boolean).join(': ')}
            </TextLink>
          ))}
          {count > lines.length && t('unconfirmed.more', { count: count - lines.length })}
        </Flex>
      </Box>
      <Button
        writes
        aria-label={t('unconfirmed.confirmAllNamed', named)}
        busy={confirm.busy}
        onClick={() => void confirm.run(setting, { confirmation, success: t('unconfirmed.done', named) })}
      >
        {t('unconfirmed.confirmAll')}
      </Button>
    </Flex>
  );
}
