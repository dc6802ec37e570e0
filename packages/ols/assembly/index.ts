// Every kernel works on one block of rows, stored by column. `bytes` is the length of a column, a multiple of 32.
export { addColumn, addLogistic } from "./logistic";
export { addProducts, addSquares, scaleColumn } from "./products";
