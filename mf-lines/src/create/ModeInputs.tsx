import { FieldRow, RadioField, SelectField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { callPathOptions, modeOptions } from '../line/modes';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

export function ModeInputs(): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<NewLineValues>();
  return (
    <>
      <RadioField name="mode" label={t('field.mode')} options={modeOptions(t)} />
      {values.mode === 'sip_trunk' && (
        <FieldRow>
          <SelectField
            name="call_paths"
            label={t('field.callPaths')}
            hint={t('create.callPathsHint')}
            options={callPathOptions}
          />
        </FieldRow>
      )}
    </>
  );
}
