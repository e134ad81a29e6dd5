/** Opens the replay that the page holds. */

import { Replay } from "../replay/replay.js";
import { enclosed, open } from "../ui/page.js";
import { Watch } from "./watch.js";

open((programme) => {
  const text = atob(enclosed("blocks"));
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Watch(new Replay(programme, bytes)).begin();
});
