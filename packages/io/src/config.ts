export { configError, parseConfig } from "./config/parse";
export { configComment, configTemplate, configText } from "./config/write";
