import { expectPromptByPhone, listMenus, speakPrompt, uploadPrompt, type Menu } from '@patchbay/shared-api';
import { officeLimits } from '@patchbay/shared-api/rules';
import {
  Button,
  Dialog,
  ErrorState,
  Flex,
  languageOptions,
  Loading,
  Notice,
  Stack,
  Text,
  toast,
  useLanguage,
} from '@patchbay/shared-ui/core';
import { FormDialog, RadioField, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { Mic, Square } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import { UploadDialog } from '../sounds/UploadDialog';
import { useRecorder } from '../sounds/useRecorder';
import { useTexts } from '../texts';

interface Props {
  menu: Menu;
  onClose: () => void;
}

function useUpload({ id }: Menu): (sound: Blob) => Promise<void> {
  const t = useTexts();
  const upload = useMutation(uploadPrompt);
  return (body) => upload.mutateAsync({ menu_id: id, body }).then(() => toast.success(t('prompts.saved')));
}

export function UploadPromptDialog({ menu, onClose }: Props): ReactElement {
  const t = useTexts();
  return (
    <UploadDialog
      title={t('prompts.title.upload')}
      maxSeconds={officeLimits.promptSeconds}
      onUpload={useUpload(menu)}
      onClose={onClose}
    />
  );
}

export function RecordPromptDialog({ menu, onClose }: Props): ReactElement {
  const t = useTexts();
  const upload = useUpload(menu);
  const { state, take, start, stop } = useRecorder(officeLimits.promptSeconds);
  const isRecording = state === 'recording';
  return (
    <FormDialog
      size="sm"
      title={t('prompts.title.record')}
      initialValues={{}}
      held={!take}
      onSubmit={async () => take && upload(take.sound)}
      onClose={onClose}
    >
      {state === 'refused' && <Notice tone="danger">{t('prompts.noMicrophone')}</Notice>}
      <Flex align="center" gap="3">
        <Button
          icon={isRecording ? Square : Mic}
          variant={isRecording ? 'danger' : undefined}
          onClick={isRecording ? stop : start}
        >
          {t(isRecording ? 'prompts.stop' : take ? 'prompts.again' : 'prompts.start')}
        </Button>
        <Text role="status" color="fg.muted">
          {isRecording && t('prompts.recording')}
        </Text>
      </Flex>
      {take && <audio controls src={take.url} aria-label={t('menus.prompt')} style={{ width: '100%' }} />}
    </FormDialog>
  );
}

export function PhonePromptDialog({ menu, onClose }: Props): ReactElement {
  const t = useTexts();
  const client = useQueryClient();
  const { id: menu_id, customer_id } = menu;
  const { mutate: ask, data: code, error } = useMutation(expectPromptByPhone);
  useEffect(() => ask({ menu_id }), [ask, menu_id]);
  const [before] = useState(menu.prompt_changed_at);
  const latest = useQuery({ ...listMenus({ customer_id, id: menu_id }), refetchInterval: 2000 }).data
    ?.data[0];
  const isRecorded = (latest?.prompt_changed_at ?? '') > (before ?? '');
  useEffect(() => {
    if (isRecorded) void client.invalidateQueries();
  }, [client, isRecorded]);

  return (
    <Dialog size="sm" title={t('prompts.title.phone')} onClose={onClose}>
      {error && <ErrorState error={error} onRetry={() => ask({ menu_id })} />}
      {!error && !code && <Loading />}
      {code && (
        <Stack gap="3">
          <Text>{t('prompts.dial')}</Text>
          <Text fontSize="xl" fontWeight="semibold" fontFamily="mono">
            {code.dial}
          </Text>
          <div role="status">
            <Notice tone={isRecorded ? 'success' : 'neutral'}>
              {t(isRecorded ? 'prompts.saved' : 'prompts.waiting')}
            </Notice>
          </div>
        </Stack>
      )}
    </Dialog>
  );
}

export function TypePromptDialog({ menu, onClose }: Props): ReactElement {
  const t = useTexts();
  const speak = useMutation(speakPrompt);
  return (
    <FormDialog
      title={t('prompts.title.type')}
      initialValues={{ text: menu.prompt_text ?? '', language: useLanguage() }}
      schema={object({ text: string().trim().required(t('prompts.textRequired')) })}
      onSubmit={(body) =>
        speak.mutateAsync({ menu_id: menu.id, body }).then(() => toast.success(t('prompts.saved')))
      }
      onClose={onClose}
    >
      <TextField name="text" rows={4} label={t('prompts.text')} maxLength={officeLimits.promptText} />
      <RadioField name="language" label={t('prompts.language')} options={languageOptions} />
    </FormDialog>
  );
}
