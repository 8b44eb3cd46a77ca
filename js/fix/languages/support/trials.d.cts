// The bundler hands this file over as text.

declare const text: string;
export default text;
