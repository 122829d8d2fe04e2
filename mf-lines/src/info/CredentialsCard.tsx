import {
  getReissueImpact,
  getSipCredentials,
  reissueSipCredentials,
  type DataOf,
} from '@patchbay/shared-api';
import { Button, Card, Facts, impactOf, QueryView, Span, Text, useAction } from '@patchbay/shared-ui/core';
import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { EditorProps, LineEditor } from '../page/LineEditor';
import { useTexts } from '../texts';

const fields = ['primary_server', 'port', 'user_id', 'password'] as const;

export function CredentialsCard({ editor: { ids } }: EditorProps): ReactElement {
  const t = useTexts();
  const [isShown, setShown] = useState(false);
  const reissue = useAction(reissueSipCredentials);

  const replace = (): void => {
    setShown(false);
    const confirmation = {
      title: t('credentials.reissueTitle'),
      text: t('credentials.reissueText'),
      impact: impactOf(getReissueImpact({ ids: [ids.line_id] }), (kind, count) =>
        t(`impact.reissue.${kind}`, { count }),
      ),
      confirmLabel: t('credentials.reissue'),
      danger: true,
    };
    void reissue.run(ids, { confirmation, success: t('credentials.reissued') });
  };

  return (
    <Card
      title={t('credentials.title')}
      actions={
        <>
          <Button
            writes
            size="sm"
            icon={isShown ? EyeOff : Eye}
            disabled={reissue.busy}
            onClick={() => setShown(!isShown)}
          >
            {isShown ? t('credentials.hide') : t('credentials.reveal')}
          </Button>
          <Button writes size="sm" busy={reissue.busy} onClick={replace}>
            {t('credentials.reissue')}
          </Button>
        </>
      }
    >
      {isShown ? <Revealed ids={ids} /> : <Credentials />}
      <Text mt="3" fontSize="xs" color="fg.muted">
        {t('credentials.hint')}
      </Text>
    </Card>
  );
}

function Revealed({ ids }: Pick<LineEditor, 'ids'>): ReactElement {
  // Each reading is audited, so it is never repeated unasked. Once hidden, it leaves the cache.
  const query = useQuery({ ...getSipCredentials(ids), gcTime: 0, staleTime: Infinity });
  return <QueryView query={query}>{(values) => <Credentials values={values} />}</QueryView>;
}

function Credentials({ values }: { values?: DataOf<typeof getSipCredentials> }): ReactElement {
  const t = useTexts();
  const items = fields.map((field) => ({
    label: t(`credentials.field.${field}`),
    value: values ? (
      <Span fontFamily="mono" fontSize="xs" userSelect="all">
        {values[field]}
      </Span>
    ) : (
      <Span role="img" aria-label={t('credentials.hidden')} color="fg.muted">
        ••••••••••••
      </Span>
    ),
  }));
  return <Facts items={items} />;
}
