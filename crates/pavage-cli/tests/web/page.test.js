// One entry point, so that all tests share one Chromium and one host.

import { SITE } from "./site.js";
import "./burrs.js";
import "./classroom.js";
import "./editing.js";
import "./files.js";
import "./firefox.js";
import "./grids.js";
import "./phone.js";
import "./plane.js";
import "./play.js";
import "./rules.js";
import "./solid.js";
import "./stored.js";
import "./workbench.js";

await import(SITE ? "./static.js" : "./messages.js");
