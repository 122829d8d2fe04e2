import { deleteWebhook, listWebhooks, rotateWebhookSecret, type Webhook } from '@patchbay/shared-api';
import { webhookLimits } from '@patchbay/shared-api/rules';
import {
  Badge,
  Box,
  Button,
  confirm,
  EmptyState,
  Flex,
  IconButton,
  lazyOverlay,
  Menu,
  MenuItem,
  MenuSeparator,
  toast,
  useAction,
  useSearchParam,
} from '@patchbay/shared-ui/core';
import { TableCard } from '@patchbay/shared-ui/data';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Ellipsis, KeyRound, Pencil, Plus, Trash2, Webhook as WebhookIcon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { ShownOnceDialog } from '../ShownOnceDialog';
import { useTexts } from '../texts';

const WebhookDialog = lazyOverlay(async () => (await import('./WebhookDialog')).WebhookDialog);
const DeliveriesPanel = lazyOverlay(async () => (await import('./DeliveriesPanel')).DeliveriesPanel);

export function WebhooksTab(): ReactElement {
  const t = useTexts();
  const query = useQuery(listWebhooks());
  const [dialog, setDialog] = useState<{ webhook?: Webhook }>();
  const [secret, setSecret] = useState<string>();
  const [openId, open] = useSearchParam('webhook');
  const rotation = useMutation({ ...rotateWebhookSecret, gcTime: 0 });
  const removal = useAction(deleteWebhook);
  const opened = query.data?.data.find(({ id }) => id === openId);

  async function rotate(webhook_id: string): Promise<void> {
    const text = t('webhooks.rotateText', { hours: webhookLimits.formerSecretHours });
    if (await confirm({ title: t('webhooks.rotate'), text, confirmLabel: t('webhooks.rotate') }))
      setSecret((await rotation.mutateAsync({ webhook_id })).secret);
  }

  const remove = ({ id: webhook_id, url }: Webhook): void =>
    void removal.run(
      { webhook_id },
      {
        confirmation: {
          title: t('webhooks.delete'),
          text: t('webhooks.deleteText'),
          details: url,
          confirmLabel: t('webhooks.delete'),
          danger: true,
        },
        success: t('webhooks.deleted'),
      },
    );

  return (
    <>
      <TableCard
        title={t('webhooks.title')}
        query={query}
        actions={
          <Button writes icon={Plus} onClick={() => setDialog({})}>
            {t('webhooks.add')}
          </Button>
        }
        columns={[
          { header: t('webhooks.url'), cell: (webhook) => <Summary webhook={webhook} /> },
          {
            header: t('team.actions'),
            align: 'end',
            cell: (webhook) => (
              <Flex justify="flex-end" gap="1">
                <Button variant="ghost" onClick={() => open(webhook.id)}>
                  {t('webhooks.deliveries')}
                </Button>
                <Menu
                  trigger={<IconButton icon={Ellipsis} label={t('webhooks.menu', { url: webhook.url })} />}
                >
                  <MenuItem writes icon={Pencil} onSelect={() => setDialog({ webhook })}>
                    {t('webhooks.edit')}
                  </MenuItem>
                  <MenuItem
                    writes
                    icon={KeyRound}
                    onSelect={() => void rotate(webhook.id).catch(toast.error)}
                  >
                    {t('webhooks.rotate')}
                  </MenuItem>
                  <MenuSeparator />
                  <MenuItem writes danger icon={Trash2} onSelect={() => remove(webhook)}>
                    {t('webhooks.delete')}
                  </MenuItem>
                </Menu>
              </Flex>
            ),
          },
        ]}
        empty={
          <EmptyState icon={WebhookIcon} title={t('webhooks.empty')} description={t('webhooks.intro')} />
        }
      />
      {dialog && <WebhookDialog {...dialog} onCreated={setSecret} onClose={() => setDialog(undefined)} />}
      {secret && !dialog && (
        <ShownOnceDialog
          title={t('webhooks.secret')}
          description={t('webhooks.secretUsage')}
          secret={secret}
          onClose={() => setSecret(undefined)}
        />
      )}
      {opened && <DeliveriesPanel webhook={opened} onClose={() => open(null)} />}
    </>
  );
}

function Summary({
  webhook: { url, description, events, enabled, is_failing },
}: {
  webhook: Webhook;
}): ReactElement {
  const t = useTexts();
  const [state, tone] = !enabled
    ? (['off', 'neutral'] as const)
    : is_failing
      ? (['failing', 'danger'] as const)
      : (['on', 'success'] as const);
  return (
    <Box py="1.5" whiteSpace="normal" overflowWrap="anywhere">
      <Flex align="center" wrap="wrap" columnGap="2" fontWeight="medium">
        {url}
        <Badge dot tone={tone}>
          {t(`webhooks.${state}`)}
        </Badge>
      </Flex>
      <Box color="fg.muted" fontWeight="normal" lineClamp={2}>
        {description ?? events.join(', ')}
      </Box>
    </Box>
  );
}
