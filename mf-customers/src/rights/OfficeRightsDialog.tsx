import { updateCustomer, type Customer } from '@patchbay/shared-api';
import { officeRights } from '@patchbay/shared-api/rules';
import { RecordDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ChecklistField } from '../groups/ChecklistField';
import { useTexts } from '../texts';
import { rightNames } from './rightNames';

export function OfficeRightsDialog({
  customer,
  onClose,
}: {
  customer: Customer;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const update = useMutation(updateCustomer);
  return (
    <RecordDialog
      title={t('rights.title')}
      record={customer}
      valuesOf={({ office_rights }: Customer) => ({ office_rights })}
      bodyOf={(values) => ({
        office_rights: officeRights.filter((right) => values.office_rights.includes(right)),
      })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id: id, body })}
      success={t('rights.saved')}
      onClose={onClose}
    >
      <ChecklistField
        name="office_rights"
        label={t('rights.label')}
        hint={t('rights.hint')}
        options={officeRights.map((right) => ({ value: right, label: t(rightNames[right]) }))}
      />
    </RecordDialog>
  );
}
