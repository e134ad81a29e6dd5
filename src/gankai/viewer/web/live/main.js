/** Joins the match that the server is holding for this page. */

import { runPage } from "../ui/page.js";
import { LiveApp } from "./app.js";

runPage((start) => new LiveApp(start));
