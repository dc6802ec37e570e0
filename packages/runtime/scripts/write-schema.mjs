import { writeFileSync } from "node:fs";
import { cardSchema } from "../dist/index.js";

writeFileSync(new URL("../model.schema.json", import.meta.url), `${JSON.stringify(cardSchema(), null, 2)}\n`);
