/** Joins the match that the server is holding for this page. */

import { open } from "../ui/page.js";
import { Play } from "./play.js";

open((start) => new Play(start));
