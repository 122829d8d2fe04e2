import { chakra } from '@chakra-ui/react';
import { Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../../texts';
import { Button } from '../controls/Button';
import { toast } from '../overlays/toast';
import { useAction } from '../states/useAction';

export interface AudioPlayerProps {
  /** What is heard, such as "voicemail from Ada". It completes the button's name. */
  name: string;
  /** Gives the audio's address. It is asked for only when the user wants to listen, because it soon expires. */
  source: () => Promise<string>;
  /** Called each time that it starts or resumes. */
  onPlay?: () => void;
}

/** A Play button that turns into the browser's own player. In a wrapping row the player takes a line to itself. */
export function AudioPlayer({ name, source, onPlay }: AudioPlayerProps): ReactElement {
  const t = useTexts();
  const [url, setUrl] = useState<string>();
  const open = useAction({
    mutationFn: async (find: typeof source) => setUrl(await find()),
    meta: { writes: [] },
  });

  if (!url) {
    return (
      <Button
        icon={Play}
        aria-label={t('audio.playNamed', { name })}
        busy={open.busy}
        onClick={() => open.run(source)}
      >
        {t('audio.play')}
      </Button>
    );
  }
  return (
    <chakra.audio
      controls
      autoPlay
      ref={takeFocus}
      src={url}
      aria-label={name}
      w="full"
      h="9"
      onPlay={({ currentTarget }) => {
        for (const other of document.querySelectorAll('audio')) if (other !== currentTarget) other.pause();
        onPlay?.();
      }}
      onError={() => {
        setUrl(undefined);
        toast.error(t('audio.failed'));
      }}
    />
  );
}

/** The button that had the focus is gone. */
function takeFocus(player: HTMLAudioElement | null): void {
  player?.focus();
}
