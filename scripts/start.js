// `npm start` runs the command line, and with no arguments serves the web app.
if (process.argv.length === 2) process.argv.push("web");
// npm moves to the package's folder, but file names were typed for the user's own.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli/wordwright.js");
