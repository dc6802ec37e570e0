import { setUp } from "./workspace.mjs";

setUp(process.argv[2]);
