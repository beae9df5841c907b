import { useState } from 'react';
import { useAnswer } from '../../../kit/ui/hooks/use-answer.js';
import { useSession } from '../../../kit/ui/session.js';
import { useApp } from '../app-context.js';

/** The player's name, which may be empty, and the way to change it. */
export function useName(): [name: string, rename: (name: string) => void] {
  const { storage, player } = useApp().venue;
  const { notify } = useSession();
  const stored = useAnswer(() => storage.profile(player), [])?.name;
  const [typed, setTyped] = useState<string | null>(null);
  const rename = async (name: string) => {
    setTyped(name);
    if ((await storage.rename(player, name)) !== 'refused') return;
    setTyped(typed);
    notify('That name cannot be used here.');
  };
  return [typed ?? stored ?? '', rename];
}
