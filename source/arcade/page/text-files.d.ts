/** The page's build puts a text file's content in the bundle. */
declare module '*.txt' {
  const text: string;
  export default text;
}
