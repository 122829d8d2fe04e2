import {
  listWebhookDeliveries,
  resendWebhookDelivery,
  testWebhook,
  type Webhook,
  type WebhookDelivery,
} from '@patchbay/shared-api';
import {
  Badge,
  Box,
  Button,
  Checkbox,
  EmptyState,
  Flex,
  formatDateTime,
  QueryView,
  SidePanel,
  Span,
  Stack,
  useAction,
} from '@patchbay/shared-ui/core';
import { defaultPageSize, Pagination } from '@patchbay/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Send } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

const tones = { pending: 'warning', delivered: 'success', failed: 'danger' } as const;

export function DeliveriesPanel({
  webhook,
  onClose,
}: {
  webhook: Webhook;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const { id: webhook_id, url, enabled } = webhook;
  const [paging, setPaging] = useState({ page: 1, limit: defaultPageSize });
  const [onlyFailures, setOnlyFailures] = useState(false);
  const test = useAction(testWebhook);
  const query = useQuery({
    ...listWebhookDeliveries({
      webhook_id,
      ...paging,
      status: onlyFailures ? 'not_in:delivered' : undefined,
    }),
    placeholderData: keepPreviousData,
    refetchInterval: 2000,
  });

  return (
    <SidePanel title={t('webhooks.deliveries')} description={url} onClose={onClose}>
      <Stack gap="3">
        <Flex align="center" justify="space-between" wrap="wrap" gap="2">
          <Checkbox
            label={t('webhooks.onlyFailures')}
            checked={onlyFailures}
            onChange={({ target }) => {
              setOnlyFailures(target.checked);
              setPaging({ ...paging, page: 1 });
            }}
          />
          <Button
            writes
            icon={Send}
            disabled={!enabled}
            busy={test.busy}
            onClick={() => void test.run({ webhook_id })}
          >
            {t('webhooks.test')}
          </Button>
        </Flex>
        <QueryView query={query}>
          {({ data, total, total_capped }) =>
            total === 0 ? (
              <EmptyState
                icon={Send}
                title={t(onlyFailures ? 'webhooks.noFailures' : 'webhooks.noDeliveries')}
              />
            ) : (
              <div>
                <ul>
                  {data.map((delivery) => (
                    <Delivery key={delivery.id} delivery={delivery} isEnabled={enabled} />
                  ))}
                </ul>
                <Pagination {...paging} total={total} capped={total_capped} onChange={setPaging} />
              </div>
            )
          }
        </QueryView>
      </Stack>
    </SidePanel>
  );
}

function Delivery({ delivery, isEnabled }: { delivery: WebhookDelivery; isEnabled: boolean }): ReactElement {
  const t = useTexts();
  const resend = useAction(resendWebhookDelivery);
  const {
    id: delivery_id,
    webhook_id,
    type,
    status,
    attempts,
    error,
    next_attempt_at,
    created_at,
    body,
  } = delivery;
  const facts = [
    formatDateTime(created_at),
    attempts > 1 && t('webhooks.attempts', { attempts }),
    attempts > 0 && next_attempt_at && t('webhooks.next', { time: formatDateTime(next_attempt_at) }),
  ];

  return (
    <Box as="li" py="2.5" borderTopWidth="1px">
      <Flex align="center" gap="2">
        <Span fontWeight="medium">{type}</Span>
        <Badge tone={tones[status]}>{t(`webhooks.status.${status}`)}</Badge>
        <Button
          writes
          size="sm"
          variant="ghost"
          ms="auto"
          disabled={!isEnabled}
          busy={resend.busy}
          onClick={() => void resend.run({ webhook_id, delivery_id })}
        >
          {t('webhooks.resend')}
        </Button>
      </Flex>
      {error && <Box color="danger.fg">{error}</Box>}
      <Box color="fg.muted" fontSize="xs">
        {facts.filter(Boolean).join(' · ')}
      </Box>
      {body && (
        <details>
          <Box as="summary" py="1" color="fg.muted" fontSize="xs" cursor="pointer">
            {t('webhooks.body')}
          </Box>
          <Box
            as="pre"
            p="3"
            bg="bg.muted"
            borderRadius="md"
            fontSize="xs"
            whiteSpace="pre-wrap"
            overflowWrap="anywhere"
          >
            {JSON.stringify(JSON.parse(body), null, 2)}
          </Box>
        </details>
      )}
    </Box>
  );
}
