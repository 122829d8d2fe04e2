import { replaceSpeedDial, type SpeedDial } from '@patchbay/shared-api';
import { lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { FieldRow, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { EditorProps } from '../page/LineEditor';
import { rethrowForEntry } from '../saving/rethrowForEntry';
import { useTexts } from '../texts';

export type Rule = SpeedDial['rules'][number];

interface RuleDialogProps extends EditorProps {
  speedDial: SpeedDial;
  /** Without one, a rule is added. */
  rule?: Rule;
  onClose: () => void;
}

export function RuleDialog({
  editor: { ids, save },
  speedDial,
  rule,
  onClose,
}: RuleDialogProps): ReactElement {
  const t = useTexts();
  const ruleIn = ({ rules }: SpeedDial): Rule | undefined => rules.find(({ code }) => code === rule?.code);
  return (
    <RecordDialog
      title={rule ? t('speedDial.edit', { code: rule.code }) : t('speedDial.add')}
      record={speedDial}
      valuesOf={(stored) => ({
        code: rule?.code ?? '',
        number: showNumber((ruleIn(stored) ?? rule)?.number ?? null),
      })}
      bodyOf={(typed, { rules }) => ({
        rules: [...rules.filter(({ code }) => code !== rule?.code), typed].sort(
          (a, b) => Number(a.code) - Number(b.code),
        ),
      })}
      onUpdate={async ({ rules, if_unchanged }, stored) => {
        if (rule && !ruleIn(stored)) throw new Error(t('saving.entryGone'));
        const body = { rules: rules ?? stored.rules, if_unchanged };
        return save({
          send: () => replaceSpeedDial.mutationFn({ ...ids, body }),
          success: t('saving.done'),
        }).catch(rethrowForEntry);
      }}
      schema={object({
        code: string().required(t('speedDial.codeRequired')),
        number: string().trim().required(t('numberRequired')),
      })}
      enabledWhen="changed"
      onClose={onClose}
    >
      <FieldRow widths={[1, 2]}>
        <TextField
          digitsOnly
          name="code"
          label={t('speedDial.code')}
          hint={t('speedDial.codeHint')}
          maxLength={lineLimits.speedDialCode}
        />
        <TextField name="number" type="tel" label={t('phoneNumber')} maxLength={lineLimits.speedDialNumber} />
      </FieldRow>
    </RecordDialog>
  );
}
