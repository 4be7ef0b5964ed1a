// esbuild writes an imported style sheet beside its script, or gives its text if the import asks for that.
declare module '*.css' {
  const text: string;
  export default text;
}
