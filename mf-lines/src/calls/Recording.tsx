import { downloadRecording, linkRecording, type Call } from '@patchbay/shared-api';
import { useMay } from '@patchbay/shared-platform';
import { AudioPlayer, Flex, formatDateTime, IconButton, useAction } from '@patchbay/shared-ui/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTexts } from '../texts';

export function Recording({ call }: { call: Call }): ReactNode {
  const t = useTexts();
  const download = useAction(downloadRecording);
  if (!useMay('messages.view')) return t('calls.recordingClosed');
  const key = { call_id: call.id };
  const name = t('calls.recordingOf', { time: formatDateTime(call.start_time) });
  return (
    <Flex align="center" gap="1" css={{ '& audio': { minW: '13rem' } }}>
      <AudioPlayer name={name} source={() => linkRecording.mutationFn(key)} />
      <IconButton
        icon={Download}
        label={t('calls.download', { name })}
        busy={download.busy}
        onClick={() => void download.run(key)}
      />
    </Flex>
  );
}
