import {
  effectiveSettings,
  isSameSetting,
  settingFault,
  type Setting,
  type Settings,
} from '@patchbay/shared-api/rules';
import { invalid } from '../core/http/Problem';
import type { SettingChanges } from './schemas';

/**
 * The overrides that are left after a partial update: null clears one of them, or all. A value that would hold
 * anyway, by default or from `inherited`, is not an override.
 */
export function changeOverrides(
  settings: Setting[],
  current: Settings,
  changes: SettingChanges,
  inherited: Settings = {},
): Settings {
  if (changes === null) return {};
  const faults = Object.entries(changes).flatMap(([key, value]): [string, string][] => {
    const setting = settings.find((known) => known.key === key);
    const fault = setting
      ? value !== null && settingFault(setting, value)
      : 'This setting is not known here.';
    return fault ? [[`custom_settings.${key}`, fault]] : [];
  });
  if (faults.length > 0) throw invalid(Object.fromEntries(faults));

  const anyway = effectiveSettings(settings, inherited);
  const overrides = new Map(Object.entries(current));
  for (const [key, value] of Object.entries(changes)) {
    if (value === null || isSameSetting(value, anyway[key])) overrides.delete(key);
    else overrides.set(key, value);
  }
  return Object.fromEntries(overrides);
}

/** Those of the overrides that a model with these settings can use. */
export function overridesAmong(settings: Setting[], overrides: Settings): Settings {
  return Object.fromEntries(
    Object.entries(overrides).filter(([key]) => settings.some((setting) => setting.key === key)),
  );
}
