import { bypassesSwitch, limits, ringbackRegions, type Feature } from '@patchbay/shared-api/rules';
import { Slot } from '@patchbay/shared-platform';
import { Card, Grid, Notice, Stack, Text } from '@patchbay/shared-ui/core';
import { FieldRow, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import { Choice } from '../controls/Choice';
import { LineToggle } from '../controls/LineToggle';
import { Toggle } from '../controls/Toggle';
import { allowances } from '../line/allowances';
import type { EditorProps } from '../page/LineEditor';
import { useProvider, type Provider } from '../providers/useProvider';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';

/** Each switch, with the feature that it needs. */
const switches = [
  ['do_not_disturb', 'do_not_disturb'],
  ['block_anonymous', 'block_anonymous'],
  ['call_screen', 'call_screen'],
  ['record_inbound', 'call_recording'],
  ['record_outbound', 'call_recording'],
  ['announce_recording', 'call_recording'],
  ['record_ondemand', 'call_recording'],
  ['enhanced_caller_id', null],
  ['international_calling', null],
  ['premium_calling', null],
] as const;

const columns = { sm: '1fr 1fr', lg: '1fr 1fr 1fr' };

export function FeaturesTab({ editor }: EditorProps): ReactElement {
  const t = useTexts();
  const { line, autoSaveLine, saveLine } = editor;
  const hints: Partial<Record<string, string>> = {
    record_ondemand: t('features.onDemandHint'),
    distinctive_ring: t('features.distinctiveHint'),
    call_screen: t('features.screenHint'),
    enhanced_caller_id: t('features.enhancedHint'),
    premium_calling: t('features.premiumHint'),
  };
  const providers: Partial<Record<Feature, Provider>> = {
    e911_update: useProvider('e911_update', line),
    sms: useProvider('sms', line),
  };
  return (
    <>
      <Card title={t('features.active')}>
        <Stack gap="4">
          {bypassesSwitch(line) && <Notice tone="warning">{t('features.bypassed')}</Notice>}
          <Grid templateColumns={columns} gap="2">
            {switches.map(([name, feature]) => {
              const isBarred = feature !== null && !line.features[feature];
              return (
                <LineToggle
                  key={name}
                  editor={editor}
                  name={name}
                  label={t(`features.switch.${name}`)}
                  disabled={isBarred && !line[name]}
                  hint={isBarred ? t('features.barred') : hints[name]}
                />
              );
            })}
          </Grid>
          <FieldRow>
            <Choice
              label={t('features.ringback')}
              hint={t('features.ringbackHint')}
              options={ringbackRegions.map((value) => ({ value, label: t(`features.region.${value}`) }))}
              value={line.ringback_region}
              onChange={(ringback_region, field) => autoSaveLine({ ringback_region }, field)}
            />
          </FieldRow>
        </Stack>
      </Card>
      <Card title={t('features.allowed')}>
        <Text mb="3" color="fg.muted">
          {t('features.hint')}
        </Text>
        <Grid templateColumns={columns} gap="2">
          {allowances.map((name) => (
            <Toggle
              key={name}
              label={t(`feature.${name}`)}
              hint={name === 'call_screen' ? undefined : (providers[name]?.hint ?? hints[name])}
              disabled={providers[name]?.isMissing && !line.features[name]}
              checked={line.features[name]}
              onChange={(on) => autoSaveLine({ features: { [name]: on } })}
            />
          ))}
        </Grid>
      </Card>
      <Card title={t('features.identity')}>
        <SettingsForm
          record={line}
          valuesOf={({ cnam, default_area_code }) => ({
            cnam: cnam ?? '',
            default_area_code: default_area_code ?? '',
          })}
          schema={object({ default_area_code: string().length(3, t('features.areaCodeLength')) })}
          bodyOf={({ cnam, default_area_code }) => ({
            cnam: cnam.trim() || null,
            default_area_code: default_area_code || null,
          })}
          onUpdate={(body) => saveLine(body)}
        >
          <FieldRow>
            <TextField
              optional
              name="cnam"
              label={t('features.cnam')}
              hint={t('features.cnamHint')}
              maxLength={limits.cnam}
              disabled={!line.primary_number_id}
            />
            <TextField
              optional
              digitsOnly
              name="default_area_code"
              label={t('features.areaCode')}
              hint={t('features.areaCodeHint')}
              maxLength={3}
            />
          </FieldRow>
          {line.primary_number_id && line.cnam && (
            <Slot name="number.callerName/v1" props={{ numberId: line.primary_number_id }} />
          )}
        </SettingsForm>
      </Card>
    </>
  );
}
