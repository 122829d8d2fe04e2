import { getHoldMusic, linkHoldMusic, removeHoldMusic, uploadHoldMusic } from '@patchbay/shared-api';
import { officeLimits } from '@patchbay/shared-api/rules';
import {
  AudioPlayer,
  Button,
  Card,
  Flex,
  formatDateTime,
  QueryView,
  Text,
  toast,
  useAction,
} from '@patchbay/shared-ui/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Trash2, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { UploadDialog } from './UploadDialog';

export function MusicTab({ customerId: customer_id }: { customerId: string }): ReactElement {
  const t = useTexts();
  const [isUploading, setUploading] = useState(false);
  const upload = useMutation(uploadHoldMusic);
  const removal = useAction(removeHoldMusic);
  const confirmation = {
    title: t('music.removeTitle'),
    text: t('music.none'),
    confirmLabel: t('sounds.remove'),
    danger: true,
  };
  return (
    <Card title={t('music.title')} maxW="3xl">
      <QueryView query={useQuery(getHoldMusic({ customer_id }))}>
        {({ uploaded_at }) => (
          <Flex align="center" wrap="wrap" gap="2">
            <Text flex="1 1 16rem" color="fg.muted">
              {uploaded_at ? t('music.own', { date: formatDateTime(uploaded_at) }) : t('music.none')}{' '}
              {t('music.licence')}
            </Text>
            {uploaded_at && (
              <AudioPlayer
                key={uploaded_at}
                name={t('music.title')}
                source={() => linkHoldMusic.mutationFn({ customer_id })}
              />
            )}
            <Button writes icon={Upload} onClick={() => setUploading(true)}>
              {t('music.upload')}
            </Button>
            {uploaded_at && (
              <Button
                writes
                icon={Trash2}
                onClick={() => void removal.run({ customer_id }, { confirmation })}
              >
                {t('sounds.remove')}
              </Button>
            )}
          </Flex>
        )}
      </QueryView>
      {isUploading && (
        <UploadDialog
          title={t('music.upload')}
          maxSeconds={officeLimits.musicSeconds}
          onUpload={(body) =>
            upload.mutateAsync({ customer_id, body }).then(() => toast.success(t('music.saved')))
          }
          onClose={() => setUploading(false)}
        />
      )}
    </Card>
  );
}
