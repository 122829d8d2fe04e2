import { deleteLogo, uploadLogo } from '@patchbay/shared-api';
import { partnerLimits } from '@patchbay/shared-api/rules';
import { BrandMark, useSession } from '@patchbay/shared-platform';
import { Button, Card, Flex, Text, toast, useAction } from '@patchbay/shared-ui/core';
import { FileField, FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { mixed, object } from 'yup';
import { useTexts } from '../texts';

export function LogoCard(): ReactElement {
  const t = useTexts();
  const { wlinit: initials, wllogo: logo_url = null } = useSession().user;
  const removal = useAction(deleteLogo);
  const [isUploading, setUploading] = useState(false);
  return (
    <Card title={t('logo.title')}>
      <Flex align="center" wrap="wrap" gap="3">
        <BrandMark brand={{ initials, logo_url }} size="12" />
        <Text flex="1 1 12rem" color="fg.muted">
          {t('logo.intro')}
        </Text>
        {logo_url && (
          <Button
            writes
            busy={removal.busy}
            onClick={() => void removal.run({}, { success: t('logo.removed') })}
          >
            {t('logo.remove')}
          </Button>
        )}
        <Button writes icon={Upload} onClick={() => setUploading(true)}>
          {t('logo.upload')}
        </Button>
      </Flex>
      {isUploading && <LogoDialog onClose={() => setUploading(false)} />}
    </Card>
  );
}

function LogoDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTexts();
  const upload = useMutation(uploadLogo);
  const size = { size: partnerLimits.logoBytes / 1000 };
  const file = mixed<File>()
    .required(t('logo.required'))
    .test('size', t('logo.tooLarge', size), (chosen) => !chosen || chosen.size <= partnerLimits.logoBytes);
  return (
    <FormDialog<{ file: File | null }>
      title={t('logo.upload')}
      size="sm"
      initialValues={{ file: null }}
      schema={object({ file })}
      onClose={onClose}
      onSubmit={async (values) => {
        if (values.file) await upload.mutateAsync({ body: values.file });
        toast.success(t('logo.saved'));
      }}
    >
      <FileField
        name="file"
        label={t('logo.file')}
        hint={t('logo.formats', size)}
        accept=".png,.jpg,.jpeg,.webp"
      />
    </FormDialog>
  );
}
