import { changeEmergencyAddress, checkEmergencyAddress, type PostalAddress } from '@patchbay/shared-api';
import { useSession } from '@patchbay/shared-platform';
import { Button, Flex, Notice, toast } from '@patchbay/shared-ui/core';
import { FormDialog } from '@patchbay/shared-ui/forms';
import { useMutation } from '@tanstack/react-query';
import { useFormikContext } from 'formik';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { AddressFields } from '../address/AddressFields';
import { addressBody, addressRules, addressValues, type AddressValues } from '../address/addressValues';
import { RevealRefusal } from '../address/RevealRefusal';
import { useTexts } from './texts';

interface EmergencyAddressDialogProps {
  numberId: string;
  numberDisplay: string;
  isSimulated: boolean;
  onClose: () => void;
}

/** It starts empty, so that no part of the old address, such as its suite, is carried over by accident. */
export function EmergencyAddressDialog(props: EmergencyAddressDialogProps): ReactElement {
  const { numberId: number_id, numberDisplay, isSimulated, onClose } = props;
  const t = useTexts();
  const provider = useSession().user.wlname;
  const check = useMutation(checkEmergencyAddress);
  const change = useMutation(changeEmergencyAddress);
  const suggestion = check.data?.suggestion;

  async function save(values: AddressValues): Promise<void> {
    const request = { number_id, body: addressBody(values) };
    const { reason } = await check.mutateAsync(request);
    if (reason) throw new Error(`${reason} ${t('emergency.unchanged')}`);
    await change.mutateAsync(request);
    toast.success(t('emergency.saved'));
  }

  return (
    <FormDialog
      title={t('emergency.title', { number: numberDisplay })}
      description={t('emergency.intro', { provider })}
      initialValues={addressValues()}
      schema={object(addressRules(t('emergency.required')))}
      submitLabel={t('emergency.submit')}
      notice={isSimulated && <Notice>{t('emergency.simulated')}</Notice>}
      onSubmit={save}
      onClose={onClose}
    >
      {suggestion && <Suggestion address={suggestion} onTaken={check.reset} />}
      <AddressFields />
      <RevealRefusal />
    </FormDialog>
  );
}

/** It only fills the form in: where responders go is never chosen for the user. */
function Suggestion({ address, onTaken }: { address: PostalAddress; onTaken: () => void }): ReactElement {
  const t = useTexts();
  const { resetForm } = useFormikContext<AddressValues>();
  const take = (): void => {
    resetForm({ values: addressValues(address) });
    onTaken();
  };
  return (
    <Flex>
      <Button onClick={take}>{t('emergency.useSuggestion')}</Button>
    </Flex>
  );
}
