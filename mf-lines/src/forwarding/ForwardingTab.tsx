import { updateForwarding, type InputOf } from '@patchbay/shared-api';
import { forwardingRules, lineLimits, showNumber } from '@patchbay/shared-api/rules';
import { Box, Card, Notice } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldRow, TextField } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import type { EditorProps } from '../page/LineEditor';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';

type Rule = (typeof forwardingRules)[number];
type Rules = InputOf<typeof updateForwarding>['body'];

function withNumbers(rules: Rules, convert: (number: string | null) => string | null): Rules {
  const converted: Rules = {};
  for (const rule of forwardingRules) {
    converted[`${rule}_enabled`] = rules[`${rule}_enabled`];
    converted[rule] = convert(rules[rule] ?? null);
  }
  return converted;
}

export function ForwardingTab({ editor: { line, ids, save } }: EditorProps): ReactNode {
  const t = useTexts();
  if (!line.call_forwarding) return null;
  const { features, follow_me } = line;
  const isFollowed =
    features.follow_me && follow_me?.enabled && follow_me.destinations.some(({ enabled }) => enabled);
  return (
    <Card title={t('forwarding.title')}>
      <SettingsForm
        record={line.call_forwarding}
        valuesOf={(rules) => withNumbers(rules, showNumber)}
        bodyOf={(rules) => withNumbers(rules, (typed) => typed?.trim() || null)}
        onUpdate={(body) =>
          save({ send: () => updateForwarding.mutationFn({ ...ids, body }), success: t('forwarding.saved') })
        }
      >
        {isFollowed && <Notice>{t('forwarding.followed')}</Notice>}
        {forwardingRules.map((rule) => (
          <Box key={rule} pb="4" borderBottomWidth="1px">
            <RuleInputs rule={rule} />
          </Box>
        ))}
      </SettingsForm>
    </Card>
  );
}

function RuleInputs({ rule }: { rule: Rule }): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<Rules>();
  const isOverruled = rule !== 'always' && values.always_enabled;
  return (
    <FieldRow>
      <CheckboxField
        name={`${rule}_enabled`}
        label={t(`forwarding.rule.${rule}`)}
        hint={isOverruled ? t('forwarding.overruled') : t(`forwarding.hint.${rule}`)}
        disabled={isOverruled}
      />
      <TextField
        name={rule}
        type="tel"
        label={t(`forwarding.target.${rule}`)}
        maxLength={lineLimits.destination}
        disabled={isOverruled}
      />
    </FieldRow>
  );
}
