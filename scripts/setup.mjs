import { setUp } from "./workspace.mjs";

setUp(...process.argv.slice(2));
