import { showNumber } from '@patchbay/shared-api/rules';
import type { InPlaceField } from '@patchbay/shared-ui/core';
import { FieldRow } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { Choice } from '../controls/Choice';
import { DestinationField } from '../controls/DestinationField';
import { useHalfChoice } from '../controls/useHalfChoice';
import { hasVoicemail } from '../line/modes';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';
import { followMeChange, saveFollowMe, type FollowMeProps } from './followMeChange';

const endings = ['busy', 'voicemail', 'external'] as const;

/** Where a call goes that nobody answers. */
export function Ending({ editor, followMe }: FollowMeProps): ReactElement {
  const t = useTexts();
  const { mode, features, voicemail } = editor.line;
  const hasBox = hasVoicemail(mode) && features.voicemail && voicemail?.status === 'enabled';
  const [ending, hold] = useHalfChoice(followMe.no_answer_destination);

  const choose = (next: typeof ending, field: InPlaceField): void => {
    const needsNumber = next === 'external' && !followMe.external_destination;
    hold(needsNumber ? next : undefined);
    if (!needsNumber)
      void editor.autoSave(followMeChange(t, { editor, followMe }, { no_answer_destination: next }, field));
  };

  return (
    <>
      <FieldRow>
        <Choice
          label={t('followMe.ending')}
          hint={ending === 'voicemail' && !hasBox ? t('followMe.noBox') : undefined}
          options={endings.map((value) => ({
            value,
            label: t(`followMe.endings.${value}`),
            disabled: value === 'voicemail' && !hasBox,
          }))}
          value={ending}
          onChange={choose}
        />
      </FieldRow>
      {ending === 'external' && (
        <SettingsForm
          record={followMe}
          valuesOf={(stored) => ({
            no_answer_destination_extra: showNumber(stored.no_answer_destination_extra),
          })}
          bodyOf={(values) => values}
          schema={object({ no_answer_destination_extra: string().trim().required(t('numberRequired')) })}
          onUpdate={(body) => saveFollowMe(t, editor, { ...body, no_answer_destination: ending })}
        >
          <FieldRow>
            <DestinationField
              name="no_answer_destination_extra"
              label={t('followMe.endings.external')}
              line={editor.line}
            />
          </FieldRow>
        </SettingsForm>
      )}
    </>
  );
}
