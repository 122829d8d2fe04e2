import { lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { FieldRow, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { Choice } from '../controls/Choice';
import { useHalfChoice } from '../controls/useHalfChoice';
import { hasVoicemail } from '../line/modes';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';
import { followMeChange, type FollowMeProps } from './followMeChange';

const endings = ['busy', 'voicemail', 'external'] as const;

/** Where a call goes that nobody answers. */
export function Ending({ editor, followMe }: FollowMeProps): ReactElement {
  const t = useTexts();
  const { mode, features, voicemail } = editor.line;
  const hasBox = hasVoicemail(mode) && features.voicemail && voicemail?.status === 'enabled';
  const [ending, hold] = useHalfChoice(followMe.no_answer_destination);

  const choose = (next: typeof ending): void => {
    const needsNumber = next === 'external' && !followMe.no_answer_destination_extra;
    hold(needsNumber ? next : undefined);
    if (!needsNumber) void editor.autoSave(followMeChange(t, editor, { no_answer_destination: next }));
  };

  return (
    <>
      <FieldRow>
        <Choice
          label={t('followMe.ending')}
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
          stored={{ no_answer_destination_extra: showNumber(followMe.no_answer_destination_extra) }}
          schema={object({ no_answer_destination_extra: string().trim().required(t('numberRequired')) })}
          // A preview that was refused would take this form away, and its message with it.
          onSave={(values) =>
            editor.save({
              ...followMeChange(t, editor, { ...values, no_answer_destination: ending }),
              preview: undefined,
            })
          }
        >
          <FieldRow>
            <TextField
              name="no_answer_destination_extra"
              type="tel"
              label={t('followMe.endings.external')}
              maxLength={lineLimits.destination}
            />
          </FieldRow>
        </SettingsForm>
      )}
    </>
  );
}
