import type { Extension } from '@patchbay/shared-api';
import { extensionFault, extensionLimits, limits } from '@patchbay/shared-api/rules';
import { CheckboxField, FieldRow, TextField } from '@patchbay/shared-ui/forms';
import type { ReactElement } from 'react';
import { object, string, type AnyObjectSchema } from 'yup';
import { useTexts, type Texts } from '../texts';

type Entry = Pick<Extension, 'extension' | 'display_name' | 'omit' | 'desc'>;

export interface EntryValues {
  extension: string;
  display_name: string;
  listed: boolean;
  desc: string;
}

export function entryValues(entry?: Entry): EntryValues {
  const { extension = '', display_name = '', omit = false, desc } = entry ?? {};
  return { extension, display_name, listed: !omit, desc: desc ?? '' };
}

export function entryBody({ extension, display_name, listed, desc }: EntryValues): Entry {
  return {
    extension: extension.trim(),
    display_name: display_name.trim(),
    omit: !listed,
    desc: desc.trim() || null,
  };
}

export function entrySchema(t: Texts): AnyObjectSchema {
  return object({
    extension: string().test((keys = '', { createError }) => {
      const fault = extensionFault(keys.trim());
      return !fault || createError({ message: t(`extensions.fault.${fault}`) });
    }),
    display_name: string().trim().required(t('extensions.nameRequired')),
  });
}

/** What line extensions, ring groups and bridges all have. */
export function EntryInputs({ nameLength = limits.name }: { nameLength?: number }): ReactElement {
  const t = useTexts();
  return (
    <>
      <FieldRow>
        <TextField
          name="extension"
          label={t('extensions.extension')}
          inputMode="numeric"
          maxLength={extensionLimits.digits}
        />
        <TextField name="display_name" label={t('extensions.name')} maxLength={nameLength} />
      </FieldRow>
      <TextField name="desc" optional label={t('extensions.description')} maxLength={extensionLimits.desc} />
      <CheckboxField name="listed" label={t('extensions.directory')} />
    </>
  );
}
