export { scanPart } from "./typing/scan";
