import { formatDuration, showNumber } from '@patchbay/shared-api/rules';
import { Button, Grid, Stack, Text } from '@patchbay/shared-ui/core';
import { Forward, Mic, MicOff, Pause, Phone, PhoneOff, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { phone } from '../phone/Phone';
import type { Call } from '../phone/state';
import { useTexts } from '../texts';
import { ToneKeypad } from './ToneKeypad';
import { TransferForm } from './TransferForm';

export function CallView({ call }: { call: Call }): ReactElement {
  const t = useTexts();
  const { stage, name, number, answeredAt, isHeld } = call;
  const shown = /\d/.test(number) ? showNumber(number) : t('anonymous');
  return (
    <Stack gap="4">
      <Stack gap="0.5" textAlign="center">
        <Text fontSize="xl" fontWeight="semibold" overflowWrap="anywhere">
          {name || shown}
        </Text>
        {name && <Text color="fg.muted">{shown}</Text>}
        <Text color="fg.muted">
          <span role="status">{t(isHeld ? 'held' : `stage.${stage}`)}</span>
          {answeredAt && <Elapsed since={answeredAt} />}
        </Text>
      </Stack>
      {stage === 'talking' && <Controls call={call} />}
      {stage === 'ringing' && (
        <Button variant="primary" size="lg" icon={Phone} onClick={() => phone.connection?.answer()}>
          {t('answer')}
        </Button>
      )}
      <Button variant="danger" size="lg" icon={PhoneOff} onClick={() => phone.connection?.hangUp()}>
        {t(stage === 'ringing' ? 'decline' : 'hangUp')}
      </Button>
    </Stack>
  );
}

function Controls({ call: { isMuted, isHeld } }: { call: Call }): ReactElement {
  const t = useTexts();
  const [isTransferring, setTransferring] = useState(false);
  return (
    <>
      <Grid templateColumns="repeat(3, 1fr)" gap="2">
        <Button
          px="1"
          variant={isMuted ? 'primary' : 'secondary'}
          icon={isMuted ? MicOff : Mic}
          onClick={() => phone.connection?.mute(!isMuted)}
        >
          {t(isMuted ? 'unmute' : 'mute')}
        </Button>
        <Button
          px="1"
          variant={isHeld ? 'primary' : 'secondary'}
          icon={isHeld ? Play : Pause}
          onClick={() => phone.connection?.hold(!isHeld)}
        >
          {t(isHeld ? 'resume' : 'hold')}
        </Button>
        <Button
          px="1"
          icon={Forward}
          aria-expanded={isTransferring}
          onClick={() => setTransferring(!isTransferring)}
        >
          {t('transfer')}
        </Button>
      </Grid>
      {isTransferring ? <TransferForm /> : <ToneKeypad />}
    </>
  );
}

function Elapsed({ since }: { since: number }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((now - since) / 1000));
  return <span>{` · ${formatDuration(seconds)}`}</span>;
}
