import type { AuditEntry } from '@patchbay/shared-api';
import { Box, formatDateTime, Span } from '@patchbay/shared-ui/core';
import type { ReactElement } from 'react';
import en from '../locales/en.json';
import { useTexts } from '../texts';
import { actionOf, changesOf, detailsOf, inWords, nameOf } from './describeEntry';

function isKey<Texts extends object>(texts: Texts, key: string): key is keyof Texts & string {
  return Object.hasOwn(texts, key);
}

export function AuditEntryItem({ entry }: { entry: AuditEntry }): ReactElement {
  const t = useTexts();
  const { resource, customer_name, user_name, created_at } = entry;
  const action = actionOf(entry);
  const name = nameOf(entry);
  const noun = isKey(en.audit.resource, resource) ? t(`audit.resource.${resource}`) : inWords(resource);
  const words = {
    user: user_name ?? t('audit.formerUser'),
    action: isKey(en.audit.action, action) ? t(`audit.action.${action}`) : inWords(action),
    resource: name && isKey(en.audit.resourceOf, resource) ? t(`audit.resourceOf.${resource}`) : noun,
  };

  return (
    <Box
      as="li"
      py="3"
      borderTopWidth="1px"
      overflowWrap="anywhere"
      _first={{ pt: '0', borderTopWidth: '0' }}
    >
      <p>
        {t('audit.sentence', words)} <Span fontWeight="medium">{name}</Span>
      </p>
      {changesOf(entry).map(({ field, values }) => (
        <Particular key={field} label={field}>
          {values ? values.map((value) => value ?? '—').join(' → ') : t('audit.changed')}
        </Particular>
      ))}
      {detailsOf(entry).map((detail) => (
        <Particular key={detail.name} label={t(`audit.detail.${detail.name}`)}>
          {detail.value}
        </Particular>
      ))}
      <Box mt="1" color="fg.muted" fontSize="xs">
        {[formatDateTime(created_at), resource !== 'customers' && customer_name].filter(Boolean).join(' · ')}
      </Box>
    </Box>
  );
}

function Particular({ label, children }: { label: string; children: string }): ReactElement {
  return (
    <Box mt="1" ps="2.5" borderStartWidth="2px" fontSize="xs" lineClamp={3}>
      <Span color="fg.muted">{label}:</Span> {children}
    </Box>
  );
}
