import { updateVoicemail } from '@patchbay/shared-api';
import { useMay } from '@patchbay/shared-platform';
import { Card, Notice } from '@patchbay/shared-ui/core';
import type { ReactNode } from 'react';
import { Toggle } from '../controls/Toggle';
import { labelOf } from '../line/labelOf';
import { hasVoicemail } from '../line/modes';
import type { EditorProps } from '../page/LineEditor';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';
import { BoxInputs } from './BoxInputs';
import { GreetingCard } from './GreetingCard';
import { NoticeInputs } from './NoticeInputs';
import { bodyOf, valuesOf, voicemailSchema } from './voicemailValues';

export function VoicemailTab({ editor: { line, save, autoSave } }: EditorProps): ReactNode {
  const t = useTexts();
  const hearsMessages = useMay('messages.view');
  const { id: line_id, mode, voicemail: box } = line;
  if (!hasVoicemail(mode)) return <Notice>{t(`voicemail.unavailable.${mode}`)}</Notice>;
  if (!box) return null;

  const success = t('voicemail.saved');
  const switchTo = (status: typeof box.status): void =>
    void autoSave({
      send: () => updateVoicemail.mutationFn({ line_id, body: { status } }),
      preview: (now) => ({ ...now, voicemail: { ...box, status } }),
      success,
    });

  return (
    <>
      <Card
        title={t('voicemail.title')}
        actions={
          <Toggle
            label={t('voicemail.enable')}
            checked={box.status === 'enabled'}
            onChange={(on) => switchTo(on ? 'enabled' : 'disabled')}
          />
        }
      >
        <SettingsForm
          record={box}
          valuesOf={valuesOf}
          bodyOf={bodyOf}
          schema={voicemailSchema(t)}
          onUpdate={(body) => save({ send: () => updateVoicemail.mutationFn({ line_id, body }), success })}
        >
          <BoxInputs zone={box.timezone} />
          <NoticeInputs line={line} box={box} />
        </SettingsForm>
      </Card>
      {hearsMessages && <GreetingCard lineId={line_id} lineLabel={labelOf(t, line)} />}
    </>
  );
}
