import { updateUserGroup, type UserGroup } from '@patchbay/shared-api';
import { memberFeatures } from '@patchbay/shared-api/rules';
import { Card, Grid, Stack, toast } from '@patchbay/shared-ui/core';
import { CheckboxField, Form, SelectField, SubmitButton } from '@patchbay/shared-ui/forms';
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
      values={Object.fromEntries(
        memberFeatures.map((name) => [name, String(group.default_features[name] ?? '')]),
      )}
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
      values={Object.fromEntries(memberFeatures.map((name) => [name, !group.locked_settings.includes(name)]))}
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
  values: Record<string, Value>;
  toSettings: (values: Record<string, Value>) => Settings;
  children: ReactNode;
}

function SettingsCard<Value>({
  group,
  values,
  toSettings,
  children,
}: SettingsCardProps<Value>): ReactElement {
  const t = useTexts();
  const update = useMutation(updateUserGroup);
  const save = async (chosen: Record<string, Value>): Promise<void> => {
    await update.mutateAsync({
      customer_id: group.customer_id,
      user_group_id: group.id,
      body: toSettings(chosen),
    });
    toast.success(t('groups.saved'));
  };
  return (
    <Card title={group.name}>
      <Form initialValues={values} onSubmit={save}>
        {children}
        <div>
          <SubmitButton>{t('business.save')}</SubmitButton>
        </div>
      </Form>
    </Card>
  );
}
