declare module "saxen" {
  export class Parser {
    on(event: string, handler: (...values: never[]) => void): this;
    write(xml: string): this;
    end(): void;
  }
}
