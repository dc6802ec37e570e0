export { measureDirections } from "./directions";
