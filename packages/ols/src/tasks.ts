export { logisticSums } from "./logistic-rows";
export { products } from "./products";
