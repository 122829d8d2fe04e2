import { maxCallPaths } from '@patchbay/shared-api/rules';
import { FieldRow, RadioField, SelectField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { modeOptions } from '../line/modes';
import { useTexts } from '../texts';
import type { NewLineValues } from './newLineSchema';

const callPaths = Array.from({ length: maxCallPaths }, (_, index) => String(index + 1));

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
            options={callPaths.map((count) => ({ value: count, label: count }))}
          />
        </FieldRow>
      )}
    </>
  );
}
