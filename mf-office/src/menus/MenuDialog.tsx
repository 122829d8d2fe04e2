import { createMenu, updateMenu, type Menu } from '@patchbay/shared-api';
import { limits, menuKeys, officeLimits } from '@patchbay/shared-api/rules';
import { Select, Text } from '@patchbay/shared-ui/core';
import { CheckboxField, FieldRow, RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import { useState, type ReactElement } from 'react';
import { object, string } from 'yup';
import {
  choiceOf,
  choiceSchema,
  destinationOf,
  optionalChoiceSchema,
  optionalDestinationOf,
} from '../destinations/choice';
import { DestinationField } from '../destinations/DestinationField';
import { wayName } from '../destinations/names';
import { between } from '../extensions/between';
import { useTexts } from '../texts';
import { MenuPrompt } from './MenuPrompt';

interface MenuDialogProps {
  customerId: string;
  /** Without one, it adds a menu. */
  menu?: Menu;
  onCreated?: (id: string) => void;
  onClose: () => void;
}

function byKey<Value>(valueOf: (key: (typeof menuKeys)[number]) => Value): Record<string, Value> {
  return Object.fromEntries(menuKeys.map((key) => [key, valueOf(key)]));
}

export function MenuDialog({
  customerId: customer_id,
  menu,
  onCreated,
  onClose,
}: MenuDialogProps): ReactElement {
  const t = useTexts();
  const create = useMutation(createMenu);
  const update = useMutation(updateMenu);
  return (
    <RecordDialog
      title={t(menu ? 'menus.edit' : 'menus.add')}
      record={menu}
      valuesOf={(stored) => ({
        name: stored?.name ?? '',
        keys: byKey((key) => choiceOf(stored?.keys[key])),
        dial_extensions: stored?.dial_extensions ?? true,
        timeout: String(stored?.timeout ?? 5),
        repeats: String(stored?.repeats ?? 2),
        no_choice: choiceOf(stored?.no_choice),
        wrong_choice: choiceOf(stored?.wrong_choice),
      })}
      bodyOf={({ keys, timeout, repeats, no_choice, wrong_choice, ...plain }) => ({
        ...plain,
        keys: byKey((key) => optionalDestinationOf(keys[key] ?? '') ?? undefined),
        timeout: Number(timeout),
        repeats: Number(repeats),
        no_choice: destinationOf(no_choice),
        wrong_choice: optionalDestinationOf(wrong_choice),
      })}
      schema={object({
        name: string().trim().required(t('extensions.nameRequired')),
        keys: object(byKey(() => optionalChoiceSchema(t))),
        timeout: between(t, officeLimits.minKeyWait, officeLimits.maxKeyWait),
        repeats: between(t, 0, officeLimits.repeats),
        no_choice: choiceSchema(t),
        wrong_choice: optionalChoiceSchema(t),
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, menu_id: id, body })}
      onCreate={(body) => create.mutateAsync({ customer_id, body }).then(({ id }) => onCreated?.(id))}
      success={t('menus.saved')}
      onClose={onClose}
    >
      <TextField name="name" label={t('extensions.name')} maxLength={limits.name} />
      {menu ? <MenuPrompt menu={menu} /> : <Text color="fg.muted">{t('menus.promptLater')}</Text>}
      <KeyFields customerId={customer_id} />
      <CheckboxField name="dial_extensions" label={t('menus.dialExtensions')} />
      <FieldRow>
        <TextField name="timeout" inputMode="numeric" label={t('menus.timeout')} />
        <TextField name="repeats" inputMode="numeric" label={t('menus.repeats')} />
      </FieldRow>
      <DestinationField
        name="no_choice"
        label={t('menus.noChoice')}
        customerId={customer_id}
        from={menu && { step: `menu:${menu.id}`, way: 'no_choice' }}
      />
      <DestinationField
        name="wrong_choice"
        label={t('menus.wrongChoice')}
        customerId={customer_id}
        none={t('flows.sameAs.no_choice')}
      />
    </RecordDialog>
  );
}

/** Only the keys that are in use have a field. One that is cleared keeps its own until the dialog closes. */
function KeyFields({ customerId }: { customerId: string }): ReactElement {
  const t = useTexts();
  const { values, initialValues } = useFormikContext<{ keys: Record<string, string> }>();
  const [added, setAdded] = useState(['1']);
  const shown = menuKeys.filter((key) => values.keys[key] || initialValues.keys[key] || added.includes(key));
  return (
    <>
      {shown.map((key) => (
        <DestinationField
          key={key}
          name={`keys.${key}`}
          label={wayName(t, key)}
          customerId={customerId}
          none={t('menus.unused')}
        />
      ))}
      {shown.length < menuKeys.length && (
        <Select
          w="40"
          aria-label={t('menus.addKey')}
          placeholder={t('menus.addKey')}
          value=""
          options={menuKeys.filter((key) => !shown.includes(key)).map((key) => ({ value: key, label: key }))}
          onChange={({ target }) => setAdded([...added, target.value])}
        />
      )}
    </>
  );
}
