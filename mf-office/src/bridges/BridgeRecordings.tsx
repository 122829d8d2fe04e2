import {
  deleteBridgeRecording,
  downloadBridgeRecording,
  linkBridgeRecording,
  listBridgeRecordings,
  type BridgeRecording,
} from '@patchbay/shared-api';
import {
  AudioPlayer,
  EmptyState,
  Flex,
  formatDateTime,
  IconButton,
  useAction,
} from '@patchbay/shared-ui/core';
import { defaultPageSize, Pagination, TableCard } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { AudioLines, Download, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

export function BridgeRecordings({ bridgeId }: { bridgeId: string }): ReactElement {
  const t = useTexts();
  const [paging, setPaging] = useState({ page: 1, limit: defaultPageSize });
  const query = useQuery(listBridgeRecordings({ ...paging, bridge_id: bridgeId }));
  const total = query.data?.total ?? 0;
  return (
    <>
      <TableCard
        title={t('bridges.recordings')}
        query={query}
        columns={[
          { header: t('calls.field.time'), cell: ({ created_at }) => formatDateTime(created_at) },
          {
            header: t('calls.field.seconds'),
            align: 'end',
            hideBelow: 'md',
            cell: ({ duration }) => duration,
          },
          { header: t('calls.recording'), cell: (recording) => <Controls recording={recording} /> },
        ]}
        empty={<EmptyState icon={AudioLines} title={t('bridges.noRecordings')} />}
      />
      {(total > defaultPageSize || paging.page > 1) && (
        <Pagination {...paging} total={total} onChange={setPaging} />
      )}
    </>
  );
}

function Controls({ recording }: { recording: BridgeRecording }): ReactElement {
  const t = useTexts();
  const download = useAction(downloadBridgeRecording);
  const removal = useAction(deleteBridgeRecording);
  const key = { recording_id: recording.id };
  const time = formatDateTime(recording.created_at);
  const name = t('bridges.recordingOf', { time });
  const label = t('bridges.deleteRecording', { time });
  const confirmation = {
    title: label,
    text: t('bridges.deleteRecordingText'),
    confirmLabel: t('extensions.delete'),
    danger: true,
  };
  return (
    <Flex align="center" gap="1" css={{ '& audio': { minW: '13rem' } }}>
      <AudioPlayer name={name} source={() => linkBridgeRecording.mutationFn(key)} />
      <IconButton
        icon={Download}
        label={t('calls.download', { name })}
        busy={download.busy}
        onClick={() => void download.run(key)}
      />
      <IconButton
        writes
        icon={Trash2}
        label={label}
        onClick={() => void removal.run(key, { confirmation })}
      />
    </Flex>
  );
}
