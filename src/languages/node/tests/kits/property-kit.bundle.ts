export * from "fast-check";
