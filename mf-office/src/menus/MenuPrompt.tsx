import { getSpeech, linkPrompt, removePrompt, type Menu } from '@patchbay/shared-api';
import { Writes } from '@patchbay/shared-platform';
import { AudioPlayer, Button, Flex, formatDateTime, IconButton, useAction } from '@patchbay/shared-ui/core';
import { FieldGroup } from '@patchbay/shared-ui/forms';
import { useQuery } from '@tanstack/react-query';
import { Mic, Phone, Trash2, Type, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { PhonePromptDialog, RecordPromptDialog, TypePromptDialog, UploadPromptDialog } from './promptDialogs';

const sources = [
  { name: 'upload', icon: Upload, Dialog: UploadPromptDialog },
  { name: 'record', icon: Mic, Dialog: RecordPromptDialog },
  { name: 'phone', icon: Phone, Dialog: PhonePromptDialog },
  { name: 'type', icon: Type, Dialog: TypePromptDialog },
] as const;

/** A prompt is saved by its own dialog, apart from the form around this. */
export function MenuPrompt({ menu }: { menu: Menu }): ReactElement {
  const t = useTexts();
  const { id: menu_id, prompt_changed_at: changed, prompt_text } = menu;
  const [source, setSource] = useState<(typeof sources)[number]>();
  const canSpeak = useQuery(getSpeech()).data?.is_available;
  const removal = useAction(removePrompt);
  const confirmation = {
    title: t('prompts.removeTitle'),
    text: t('prompts.none'),
    confirmLabel: t('sounds.remove'),
    danger: true,
  };
  return (
    <FieldGroup
      label={t('menus.prompt')}
      hint={
        changed ? (prompt_text ?? t('sounds.since', { date: formatDateTime(changed) })) : t('prompts.none')
      }
    >
      <Writes needs="office.greetings">
        <Flex wrap="wrap" gap="2">
          {changed && (
            <AudioPlayer
              key={changed}
              name={t('menus.prompt')}
              source={() => linkPrompt.mutationFn({ menu_id })}
            />
          )}
          {sources
            .filter(({ name }) => name !== 'type' || canSpeak)
            .map((each) => (
              <Button writes key={each.name} icon={each.icon} onClick={() => setSource(each)}>
                {t(`prompts.by.${each.name}`)}
              </Button>
            ))}
          {changed && (
            <IconButton
              writes
              icon={Trash2}
              label={t('prompts.remove')}
              onClick={() => void removal.run({ menu_id }, { confirmation })}
            />
          )}
        </Flex>
        {source && <source.Dialog menu={menu} onClose={() => setSource(undefined)} />}
      </Writes>
    </FieldGroup>
  );
}
