import type { Setting } from '@patchbay/shared-api/rules';
import { Box, Checkbox, Flex, type Option } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldGroup, SelectField, TextField, useFormField } from '@patchbay/shared-ui/forms';
import { useId, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface FieldProps {
  name: string;
  label: string;
  hint: string | undefined;
}

export function SettingField({ setting, described }: { setting: Setting; described: boolean }): ReactElement {
  const t = useTexts();
  const field: FieldProps = {
    name: `custom_settings.${setting.key}`,
    label: t(`sip.name.${setting.key}`),
    hint: described ? t(`sip.description.${setting.key}`) : undefined,
  };
  switch (setting.type) {
    case 'string':
      return <TextField {...field} optional />;
    case 'boolean':
      return <CheckboxField {...field} />;
    case 'dict':
      return <SelectField {...field} options={setting.options} />;
    case 'dictbool':
      return <MappedSwitch {...field} on={setting.on} off={setting.off} />;
    case 'list':
      return <Choices {...field} options={setting.options} />;
  }
}

function MappedSwitch({
  name,
  label,
  hint,
  on,
  off,
}: FieldProps & { on: string; off: string }): ReactElement {
  const t = useTexts();
  const noteId = useId();
  const { value, error, setValue } = useFormField<string>(name, {
    label,
    show: (shown) => (shown === on ? t('sip.on') : t('sip.off')),
  });
  const note = error ?? hint;
  return (
    <div>
      <Checkbox
        label={label}
        aria-describedby={note && noteId}
        checked={value === on}
        onChange={({ target }) => setValue(target.checked ? on : off)}
      />
      {note && (
        <Box id={noteId} ms="6" fontSize="xs" color={error ? 'danger.fg' : 'fg.muted'}>
          {note}
        </Box>
      )}
    </div>
  );
}

function Choices({ name, options, ...group }: FieldProps & { options: readonly Option[] }): ReactElement {
  const { value: chosen, error, setValue } = useFormField<string[]>(name, { label: group.label });
  return (
    <FieldGroup {...group} error={error}>
      <Flex wrap="wrap" columnGap="5">
        {options.map(({ value, label }) => (
          <Checkbox
            key={value}
            label={label}
            checked={chosen.includes(value)}
            onChange={({ target }) =>
              setValue(target.checked ? [...chosen, value] : chosen.filter((other) => other !== value))
            }
          />
        ))}
      </Flex>
    </FieldGroup>
  );
}
