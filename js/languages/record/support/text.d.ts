// The bundler hands these files over as text.

declare module "*.hpp" {
  const text: string;
  export default text;
}

declare module "*.java" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
