import { useEffect, useEffectEvent } from "react";
import { answer, api, useHome } from "./api.ts";
import { PathPicker, type PathRequest } from "./PathPicker.tsx";

/** Asks for a path: with the system's dialog in the desktop window, and with our own in a browser. */
export function PathDialog(request: PathRequest) {
  const home = useHome().data;
  if (!home) return null;
  return home.hasDialogs ? <NativeDialog {...request} /> : <PathPicker {...request} separator={home.separator} />;
}

function NativeDialog({ purpose, folder, onChosen, onClose }: PathRequest) {
  const ask = useEffectEvent(async () => {
    const { path } = await answer(api.dialog.$post({ json: { purpose, path: folder } }));
    if (path) onChosen(path);
    else onClose();
  });
  useEffect(() => void ask(), []);
  return null;
}
