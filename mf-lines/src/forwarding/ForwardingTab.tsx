import { updateForwarding, type InputOf } from '@patchbay/shared-api';
import { forwardingRules, showNumber } from '@patchbay/shared-api/rules';
import { Box, Card, Notice } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldRow } from '@patchbay/shared-ui/forms';
import { useFormikContext } from 'formik';
import type { ReactElement, ReactNode } from 'react';
import { DestinationField } from '../controls/DestinationField';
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
            <RuleInputs rule={rule} line={line} />
          </Box>
        ))}
      </SettingsForm>
    </Card>
  );
}

function RuleInputs({ rule, line }: { rule: Rule; line: EditorProps['editor']['line'] }): ReactElement {
  const t = useTexts();
  const { values } = useFormikContext<Rules>();
  const isOverruled = rule !== 'always' && values.always_enabled;
  const type = line.call_forwarding?.[`${rule}_destination`]?.type;
  return (
    <FieldRow>
      <CheckboxField
        name={`${rule}_enabled`}
        label={t(`forwarding.rule.${rule}`)}
        hint={isOverruled ? t('forwarding.overruled') : t(`forwarding.hint.${rule}`)}
        disabled={isOverruled}
      />
      <DestinationField
        name={rule}
        line={line}
        label={t(`forwarding.target.${rule}`)}
        hint={type === 'voicemail' || type === 'hang_up' ? t(`forwarding.undialable.${type}`) : undefined}
        disabled={isOverruled}
      />
    </FieldRow>
  );
}
