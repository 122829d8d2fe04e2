import { getLine, listSoftphones, revokeSoftphone, type DataOf } from '@patchbay/shared-api';
import type { SlotProps } from '@patchbay/shared-platform';
import {
  Badge,
  Button,
  Card,
  Flex,
  lazyOverlay,
  QueryView,
  Stack,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';

const AddSoftphoneDialog = lazyOverlay(async () => (await import('./AddSoftphoneDialog')).AddSoftphoneDialog);

const refreshMs = 10_000;

/** Nothing for a line that has none and can have none. */
export function SoftphonesCard({ lineId }: SlotProps['line.section/v1']): ReactNode {
  const t = useTexts();
  const line = useQuery(getLine({ line_id: lineId })).data;
  const query = useQuery({ ...listSoftphones({ line_id: lineId }), refetchInterval: refreshMs });
  const [isAdding, setAdding] = useState(false);
  const isVoice = line?.mode.startsWith('voice') && !line.is_shared_mailbox;
  if (!isVoice && !query.data?.data.length) return null;
  return (
    <Card
      title={t('softphones.title')}
      actions={
        <Button writes size="sm" icon={Plus} disabled={!isVoice} onClick={() => setAdding(true)}>
          {t('softphones.add')}
        </Button>
      }
    >
      <QueryView query={query}>
        {({ data }) =>
          data.length === 0 ? (
            <Text color="fg.muted">{t('softphones.none')}</Text>
          ) : (
            <Stack as="ul" gap="3">
              {data.map((softphone) => (
                <SoftphoneRow key={softphone.id} {...softphone} />
              ))}
            </Stack>
          )
        }
      </QueryView>
      {isAdding && <AddSoftphoneDialog lineId={lineId} onClose={() => setAdding(false)} />}
    </Card>
  );
}

function SoftphoneRow({
  id,
  phone_line_id,
  name,
  is_registered,
}: DataOf<typeof listSoftphones>['data'][number]): ReactElement {
  const t = useTexts();
  const revocation = useAction(revokeSoftphone);
  const revoke = (): Promise<boolean> =>
    revocation.run(
      { line_id: phone_line_id, softphone_id: id },
      {
        confirmation: {
          title: t('softphones.revokeNamed', { name }),
          text: t('softphones.revokeText'),
          confirmLabel: t('softphones.revoke'),
          danger: true,
        },
        success: t('softphones.revoked'),
      },
    );
  return (
    <Flex as="li" align="center" gap="2">
      <Text flex="1" minW={0} overflowWrap="anywhere">
        {name}
      </Text>
      <Badge tone={is_registered ? 'success' : 'neutral'}>
        {t(is_registered ? 'softphones.online' : 'softphones.offline')}
      </Badge>
      <Button
        writes
        size="sm"
        aria-label={t('softphones.revokeNamed', { name })}
        busy={revocation.busy}
        onClick={() => void revoke()}
      >
        {t('softphones.revoke')}
      </Button>
    </Flex>
  );
}
