import { updateBusinessUser, type BusinessUser } from '@patchbay/shared-api';
import { extensionLimits, formatPhone } from '@patchbay/shared-api/rules';
import { paths, StaffLink } from '@patchbay/shared-platform';
import { Badge, InlineField, Span, Switch } from '@patchbay/shared-ui/core';
import type { Column } from '@patchbay/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTexts, type Texts } from '../texts';
import { RowMenu } from './RowMenu';

interface UserActions {
  save: (user: BusinessUser, changes: Pick<BusinessUser, 'omit'>) => Promise<boolean>;
  edit: (user: BusinessUser) => void;
  remove: (user: BusinessUser) => void;
}

const tones = { live_call: 'accent', offline: 'warning' } as const;

export function userColumns(t: Texts, { save, edit, remove }: UserActions): Column<BusinessUser>[] {
  return [
    {
      header: t('users.name'),
      sort: 'name',
      cell: ({ name, extension, is_office_admin }) => (
        <Span
          display={{ base: 'block', md: 'inline' }}
          py="1.5"
          whiteSpace={{ base: 'normal', md: 'nowrap' }}
        >
          {extension ? t('business.withExtension', { name, extension }) : name}{' '}
          {is_office_admin && <Badge>{t('users.admin')}</Badge>}
        </Span>
      ),
    },
    {
      header: t('users.line'),
      sort: 'number',
      hideBelow: 'md',
      cell: ({ phone_line_id, number, display_name }) =>
        phone_line_id && (
          <StaffLink to={paths.line(phone_line_id)}>
            {number ? formatPhone(number) : (display_name ?? t('users.outboundOnly'))}
          </StaffLink>
        ),
    },
    {
      header: t('users.directory'),
      hideBelow: 'md',
      cell: (user) =>
        user.extension && (
          <Switch
            hideLabel
            label={t('users.directoryOf', { name: user.name })}
            checked={!user.omit}
            onChange={(isListed) => void save(user, { omit: !isListed })}
          />
        ),
    },
    {
      header: t('users.state'),
      sort: 'state',
      cell: ({ state }) =>
        state === 'registered' ? (
          <Span color="fg.muted">{t('users.states.registered')}</Span>
        ) : (
          state && (
            <Badge dot tone={tones[state]}>
              {t(`users.states.${state}`)}
            </Badge>
          )
        ),
    },
    {
      header: t('users.description'),
      hideBelow: 'md',
      cell: (user) => user.extension && <Description user={user} />,
    },
    {
      header: t('business.actions'),
      align: 'end',
      cell: (user) => <RowMenu name={user.name} onEdit={() => edit(user)} onDelete={() => remove(user)} />,
    },
  ];
}

function Description({ user }: { user: BusinessUser }): ReactElement {
  const t = useTexts();
  const update = useMutation(updateBusinessUser);
  return (
    <InlineField
      label={t('users.descriptionOf', { name: user.name })}
      placeholder={t('users.addDescription')}
      maxLength={extensionLimits.desc}
      record={user}
      name="desc"
      onUpdate={(body) =>
        update.mutateAsync({ customer_id: user.customer_id, business_user_id: user.id, body })
      }
      success={t('users.saved')}
    />
  );
}
