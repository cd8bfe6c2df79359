// The bundler reads style sheets; they export nothing.
declare module "*.css";
