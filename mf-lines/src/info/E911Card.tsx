import { showNumber } from '@patchbay/shared-api/rules';
import { Card, Notice } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import { E911Fields } from '../line/E911Fields';
import { E911Status } from '../line/E911Status';
import type { EditorProps } from '../page/LineEditor';
import { SettingsForm } from '../saving/SettingsForm';
import { useTexts } from '../texts';

export function E911Card({ editor: { line, saveLine } }: EditorProps): ReactElement {
  const t = useTexts();
  return (
    <Card title={t('field.e911')} badge={<E911Status line={line} />}>
      {line.primary_number_id ? (
        <SettingsForm
          record={line}
          valuesOf={({ e911enabled, e911address_id }) => ({
            features: { e911: e911enabled },
            e911address_id: e911address_id ?? '',
          })}
          submitLabel={t('e911.save')}
          bodyOf={({ features, e911address_id }) => ({ features, e911address_id: e911address_id || null })}
          onUpdate={(body) => saveLine(body, t('e911.saved'))}
        >
          <E911Fields
            customerId={line.customer_id}
            hint={t('e911.purpose')}
            noAddressesHint={t('e911.noneOnFile')}
          />
        </SettingsForm>
      ) : line.e911_location ? (
        <Notice>
          {t('e911.atLocation', {
            location: line.e911_location,
            number: showNumber(line.emergency_number && `+${line.emergency_number}`),
          })}
        </Notice>
      ) : (
        !line.is_shared_mailbox && <Notice tone="warning">{t('e911.needsNumber')}</Notice>
      )}
    </Card>
  );
}
