import type { AuditEntry } from '@patchbay/shared-api';
import { Box, Button, Span, TextLink } from '@patchbay/shared-ui/core';
import { useState, type ReactElement } from 'react';
import { useSession } from '../platform';
import { useTexts } from '../texts';
import { pathTo } from './pathTo';

type Description = AuditEntry['description'];

const changesShown = 4;

/** Who did what to which record, and each value that it changed. */
export function Deed({ entry: { action, description } }: { entry: AuditEntry }): ReactElement {
  const t = useTexts();
  const { actor, deed, subject, line, changes } = description;
  const [showsAll, setShowsAll] = useState(false);
  // A record that is added or deleted comes with all of its fields, which are seldom what the reader is after.
  const isWhole = action === 'create' || action === 'delete';
  const shown = showsAll ? changes : changes.slice(0, isWhole ? 0 : changesShown);

  return (
    <Box whiteSpace="normal" overflowWrap="anywhere" fontWeight="normal">
      <p>
        {actor} {deed} {subject && <Name {...subject} />}
        {line && (
          <Span color="fg.muted">
            {' '}
            {t('audit.onLine')} <Name {...line} />
          </Span>
        )}
      </p>
      {shown.map((change) => (
        <Box key={change.field} mt="1" ps="2.5" borderStartWidth="2px" fontSize="xs">
          <Span color="fg.muted">{change.label}:</Span> {valuesOf(change, action) ?? t('audit.changed')}
        </Box>
      ))}
      {shown.length < changes.length && (
        <Button size="sm" variant="ghost" ms="-2" color="fg.muted" onClick={() => setShowsAll(true)}>
          {shown.length > 0
            ? t('audit.moreChanges', { count: changes.length - shown.length })
            : t('audit.details')}
        </Button>
      )}
    </Box>
  );
}

function valuesOf({ before, after }: Description['changes'][number], action: string): string | null {
  return action !== 'update' || before === after ? (after ?? before) : `${before ?? '—'} → ${after ?? '—'}`;
}

function Name({ name, link }: NonNullable<Description['subject']>): ReactElement {
  const isStaff = useSession().role === 'staff';
  return link && isStaff ? (
    <TextLink to={pathTo(link)}>{name}</TextLink>
  ) : (
    <Span fontWeight="medium">{name}</Span>
  );
}
