import { Slot } from '@patchbay/shared-platform';
import { Card, confirm, Grid, Stack, type InPlaceField } from '@patchbay/shared-ui/core';
import { FieldRow } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { Choice } from '../controls/Choice';
import { modeConfirmation } from '../line/confirmations';
import { callPathOptions, modeOptions, type Mode } from '../line/modes';
import type { EditorProps } from '../page/LineEditor';
import { useTexts } from '../texts';
import { CallerIdCard } from './CallerIdCard';
import { CredentialsCard } from './CredentialsCard';
import { DevicesCard } from './DevicesCard';
import { E911Card } from './E911Card';
import { LineActions } from './LineActions';
import { NameForm } from './NameForm';
import { StateCard } from './StateCard';

export function InfoTab({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { line, autoSaveLine } = editor;
  const changeMode = async (mode: Mode, field: InPlaceField): Promise<void> => {
    if (await confirm(modeConfirmation(t, line, mode))) autoSaveLine({ mode }, field);
  };
  return (
    <Grid templateColumns={{ base: 'minmax(0, 1fr)', xl: 'minmax(0, 1fr) 27rem' }} alignItems="start" gap="4">
      <Stack gap="4">
        <Card title={t('info.line')} actions={<LineActions editor={editor} />}>
          <Stack gap="4">
            <NameForm editor={editor} />
            <FieldRow>
              <Choice
                label={t('field.mode')}
                options={modeOptions(t)}
                value={line.mode}
                onChange={(mode, field) => void changeMode(mode, field)}
              />
              {line.mode === 'sip_trunk' && (
                <Choice
                  label={t('field.callPaths')}
                  hint={t('create.callPathsHint')}
                  options={callPathOptions}
                  value={String(line.call_paths)}
                  onChange={(count, field) => autoSaveLine({ call_paths: Number(count) }, field)}
                />
              )}
            </FieldRow>
          </Stack>
        </Card>
        <CallerIdCard editor={editor} />
        <E911Card editor={editor} />
      </Stack>
      {!line.is_shared_mailbox && (
        <Stack gap="4">
          <StateCard lineId={line.id} />
          <DevicesCard ports={line.ports ?? []} />
          <CredentialsCard editor={editor} />
          <Slot name="line.section/v1" props={{ lineId: line.id }} placeholder={null} />
        </Stack>
      )}
    </Grid>
  );
}
