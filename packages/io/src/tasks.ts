export { scoreCardPart } from "./score/task";
export { scanPart } from "./typing/scan";
