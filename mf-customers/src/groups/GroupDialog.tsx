import {
  createUserGroup,
  everyRow,
  listBusinessUsers,
  updateUserGroup,
  type UserGroup,
} from '@patchbay/shared-api';
import { limits } from '@patchbay/shared-api/rules';
import { QueryView } from '@patchbay/shared-ui/core';
import { RecordDialog, TextField } from '@patchbay/shared-ui/forms';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { object, string } from 'yup';
import type { CustomerProps } from '../customer/CustomerProps';
import { useTexts } from '../texts';
import { ChecklistField } from './ChecklistField';

interface GroupDialogProps extends CustomerProps {
  /** Without one, it adds a group. */
  group?: UserGroup;
  onClose: () => void;
}

export function GroupDialog({ customerId: customer_id, group, onClose }: GroupDialogProps): ReactElement {
  const t = useTexts();
  const creation = useMutation(createUserGroup);
  const update = useMutation(updateUserGroup);
  const users = useQuery(everyRow(listBusinessUsers, { customer_id }));
  return (
    <RecordDialog
      title={t(group ? 'groups.edit' : 'groups.add')}
      record={group}
      valuesOf={(stored) => ({ name: stored?.name ?? '', member_ids: stored?.member_ids ?? [] })}
      bodyOf={(values) => values}
      schema={object({ name: string().trim().required(t('business.nameRequired')) })}
      onUpdate={(body, { id }) => update.mutateAsync({ customer_id, user_group_id: id, body })}
      onCreate={(body) => creation.mutateAsync({ customer_id, body })}
      success={t('groups.saved')}
      onClose={onClose}
    >
      <TextField name="name" label={t('field.name')} maxLength={limits.name} />
      <QueryView query={users}>
        {({ data }) => (
          <ChecklistField
            name="member_ids"
            label={t('groups.members')}
            hint={t('groups.membersHint')}
            empty={t('users.empty')}
            options={data.map(({ id, name, user_group_id, group_name }) => ({
              value: id,
              label:
                group_name && user_group_id !== group?.id
                  ? t('groups.inOther', { name, group: group_name })
                  : name,
            }))}
          />
        )}
      </QueryView>
    </RecordDialog>
  );
}
