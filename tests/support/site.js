// The release build, served under a sub-path.

import { fileURLToPath } from "node:url";

import { folderReader, serve } from "../../scripts/site/server.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

/** `read` gives a file's bytes by its path, and can stand in for a faulty deploy. */
export const serveSite = (read = folderReader(DIST)) => serve({ read, base: "/family/pyk/" });
