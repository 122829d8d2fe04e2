import { updateUserGroup, type UserGroup } from '@patchbay/shared-api';
import { memberFeatures } from '@patchbay/shared-api/rules';
import { Card, Grid, Stack } from '@patchbay/shared-ui/core';
import { CheckboxField, RecordForm, SelectField, SubmitButton } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from '../texts';

type Settings = Partial<Pick<UserGroup, 'default_features' | 'locked_settings'>>;

export function DefaultsCard({ group }: { group: UserGroup }): ReactElement {
  const t = useTexts();
  const options = [
    { value: 'true', label: t('groups.include') },
    { value: 'false', label: t('groups.exclude') },
  ];
  return (
    <SettingsCard
      group={group}
      valuesOf={(stored) =>
        Object.fromEntries(memberFeatures.map((name) => [name, String(stored.default_features[name] ?? '')]))
      }
      toSettings={(values) => ({
        default_features: Object.fromEntries(
          memberFeatures.filter((name) => values[name]).map((name) => [name, values[name] === 'true']),
        ),
      })}
    >
      <Grid gap="3" templateColumns={{ sm: '1fr 1fr' }}>
        {memberFeatures.map((name) => (
          <SelectField
            key={name}
            name={name}
            label={t(`groups.feature.${name}`)}
            optional
            placeholder={t('groups.leave')}
            options={options}
          />
        ))}
      </Grid>
    </SettingsCard>
  );
}

export function PermissionsCard({ group }: { group: UserGroup }): ReactElement {
  const t = useTexts();
  return (
    <SettingsCard
      group={group}
      valuesOf={(stored) =>
        Object.fromEntries(memberFeatures.map((name) => [name, !stored.locked_settings.includes(name)]))
      }
      toSettings={(values) => ({ locked_settings: memberFeatures.filter((name) => !values[name]) })}
    >
      <Stack gap="1">
        {memberFeatures.map((name) => (
          <CheckboxField key={name} name={name} label={t(`groups.feature.${name}`)} />
        ))}
      </Stack>
    </SettingsCard>
  );
}

interface SettingsCardProps<Value> {
  group: UserGroup;
  valuesOf: (group: UserGroup) => Record<string, Value>;
  toSettings: (values: Record<string, Value>) => Settings;
  children: ReactNode;
}

function SettingsCard<Value>({
  group,
  valuesOf,
  toSettings,
  children,
}: SettingsCardProps<Value>): ReactElement {
  const t = useTexts();
  const update = useMutation(updateUserGroup);
  return (
    <Card title={group.name}>
      <RecordForm
        record={group}
        valuesOf={valuesOf}
        bodyOf={toSettings}
        onUpdate={(body, { id, customer_id }) => update.mutateAsync({ customer_id, user_group_id: id, body })}
        success={t('groups.saved')}
      >
        {children}
        <div>
          <SubmitButton>{t('business.save')}</SubmitButton>
        </div>
      </RecordForm>
    </Card>
  );
}
