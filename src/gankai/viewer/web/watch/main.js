/** Opens the replay that the page holds. */

import { Replay } from "../replay/replay.js";
import { embeddedText, runPage } from "../ui/page.js";
import { ReplayApp } from "./app.js";

runPage((manifest) => {
  const text = atob(embeddedText("blocks"));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new ReplayApp(new Replay(manifest, bytes)).begin();
});
