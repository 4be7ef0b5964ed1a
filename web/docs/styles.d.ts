// esbuild writes an imported style sheet beside its script.
declare module '*.css';
