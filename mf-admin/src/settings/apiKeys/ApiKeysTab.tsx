import { listApiKeys, revokeApiKey, type ApiKey } from '@patchbay/shared-api';
import {
  Badge,
  Box,
  Button,
  EmptyState,
  Flex,
  formatDateTime,
  IconButton,
  useAction,
} from '@patchbay/shared-ui/core';
import { TableCard, type Column } from '@patchbay/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { KeyRound, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts as useAdminTexts } from '../../texts';
import { useTexts } from '../texts';
import { ShownOnceDialog } from '../ShownOnceDialog';
import { NewKeyDialog } from './NewKeyDialog';

export function ApiKeysTab(): ReactElement {
  const t = useTexts();
  const adminTexts = useAdminTexts();
  const query = useQuery(listApiKeys({ limit: 1000 }));
  const revocation = useAction(revokeApiKey);
  const [isCreating, setCreating] = useState(false);
  const [newKey, setNewKey] = useState<string>();

  const revoke = ({ id, name }: ApiKey): void =>
    void revocation.run(
      { key_id: id },
      {
        confirmation: {
          title: t('keys.revokeNamed', { name }),
          text: t('keys.revokeText'),
          confirmLabel: t('keys.revoke'),
          danger: true,
        },
        success: t('keys.revoked', { name }),
      },
    );

  const columns: Column<ApiKey>[] = [
    {
      header: t('team.name'),
      cell: ({ name, ending, role, expires_at }) => (
        <Box py="1.5" whiteSpace="normal" overflowWrap="anywhere">
          <Flex align="center" wrap="wrap" columnGap="2" fontWeight="medium">
            {name}
            <Badge>{adminTexts(`roles.${role}`)}</Badge>
            {expires_at &&
              (Date.parse(expires_at) > query.dataUpdatedAt ? (
                <Badge>{t('keys.until', { date: formatDateTime(expires_at) })}</Badge>
              ) : (
                <Badge tone="danger">{t('keys.expired')}</Badge>
              ))}
          </Flex>
          <Box color="fg.muted" fontFamily="mono" fontSize="xs">
            …{ending}
          </Box>
        </Box>
      ),
    },
    { header: t('keys.createdBy'), hideBelow: 'md', muted: true, cell: ({ created_by }) => created_by },
    {
      header: t('keys.lastUsed'),
      muted: true,
      cell: ({ last_used_at }) => (last_used_at ? formatDateTime(last_used_at) : t('keys.never')),
    },
    {
      header: t('team.actions'),
      align: 'end',
      cell: (key) => (
        <IconButton
          writes
          icon={Trash2}
          label={t('keys.revokeNamed', { name: key.name })}
          onClick={() => revoke(key)}
        />
      ),
    },
  ];

  return (
    <>
      <TableCard
        title={t('keys.title')}
        query={query}
        columns={columns}
        empty={<EmptyState icon={KeyRound} title={t('keys.empty')} description={t('keys.intro')} />}
        actions={
          <Button writes icon={Plus} onClick={() => setCreating(true)}>
            {t('keys.create')}
          </Button>
        }
      />
      {isCreating && <NewKeyDialog onCreated={setNewKey} onClose={() => setCreating(false)} />}
      {newKey && !isCreating && (
        <ShownOnceDialog
          title={t('keys.yours')}
          description={t('keys.usage')}
          secret={newKey}
          onClose={() => setNewKey(undefined)}
        />
      )}
    </>
  );
}
