import { limits } from '@patchbay/shared-api/rules';
import { FieldRow, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import type { EditorProps } from '../page/LineEditor';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';

export function NameForm({ editor: { line, saveLine } }: EditorProps): ReactElement {
  const t = useTexts();
  return (
    <SettingsForm
      record={line}
      valuesOf={({ name }) => ({ name: name ?? '' })}
      bodyOf={({ name }) => ({ name: name.trim() || null })}
      onUpdate={(body) => saveLine(body)}
      submitLabel={t('info.saveName')}
    >
      <FieldRow>
        <TextField
          optional
          name="name"
          label={t('field.lineName')}
          hint={t('info.nameHint')}
          maxLength={limits.name}
        />
      </FieldRow>
    </SettingsForm>
  );
}
