declare module "jstat" {
  const jStat: {
    gammaln(x: number): number;
    ibeta(x: number, a: number, b: number): number;
    normal: { inv(p: number, mean: number, deviation: number): number };
    chisquare: { inv(p: number, degrees: number): number };
  };
  export default jStat;
}
