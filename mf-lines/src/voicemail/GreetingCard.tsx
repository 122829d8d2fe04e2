import { getGreeting, linkGreeting, removeGreeting } from '@patchbay/shared-api';
import {
  AudioPlayer,
  Button,
  Card,
  Flex,
  formatDateTime,
  QueryView,
  Text,
  useAction,
} from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Trash2, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { GreetingDialog } from './GreetingDialog';

export function GreetingCard({
  lineId: line_id,
  lineLabel,
}: {
  lineId: string;
  lineLabel: string;
}): ReactElement {
  const t = useTexts();
  const greeting = useQuery(getGreeting({ line_id }));
  const remove = useAction(removeGreeting);
  const [isUploading, setUploading] = useState(false);
  const confirmation = {
    title: t('greeting.removeTitle'),
    text: t('greeting.removeMessage', { line: lineLabel }),
    confirmLabel: t('greeting.remove'),
    danger: true,
  };

  return (
    <Card title={t('greeting.title')}>
      <QueryView query={greeting}>
        {({ uploaded_at }) => (
          <Flex align="center" wrap="wrap" gap="2">
            <Text flex="1 1 16rem" color="fg.muted">
              {uploaded_at ? t('greeting.own', { date: formatDateTime(uploaded_at) }) : t('greeting.none')}
            </Text>
            {uploaded_at && (
              <AudioPlayer
                key={uploaded_at}
                name={t('greeting.name')}
                source={() => linkGreeting.mutationFn({ line_id })}
              />
            )}
            <Button writes icon={Upload} onClick={() => setUploading(true)}>
              {t(uploaded_at ? 'greeting.replace' : 'greeting.upload')}
            </Button>
            {uploaded_at && (
              <Button
                writes
                icon={Trash2}
                busy={remove.busy}
                onClick={() => void remove.run({ line_id }, { confirmation, success: t('greeting.removed') })}
              >
                {t('greeting.remove')}
              </Button>
            )}
          </Flex>
        )}
      </QueryView>
      {isUploading && <GreetingDialog lineId={line_id} onClose={() => setUploading(false)} />}
    </Card>
  );
}
