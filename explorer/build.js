// Bundles src/ into the page that drafter embeds: node build.js EXPLORER_FOLDER OUTPUT
// The page is left open at the end of its body, where drafter appends a project's data.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import process from "node:process";
import { deflateSync } from "node:zlib";
import { buildSync } from "esbuild";

const [folder = ".", output = "page.html"] = process.argv.slice(2);

/** @param {string} path */
function local(path) {
  return resolve(folder, path);
}

/** @param {string} entry */
function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [local(entry)],
    nodePaths: [resolve("node_modules")],
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    legalComments: "none", // notices.txt has them in full
    target: ["chrome123", "firefox120", "safari17.5"],
    // Viz.js asks where it is, but loads nothing from there.
    define: { "import.meta.url": '""' },
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** @param {string} text */
function digest(text) {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const script = bundle("src/main.ts");
const style = bundle("src/styles/main.css");
const worker = deflateSync(bundle("src/scene/worker.ts"), { level: 9 }).toString("base64");

/** @type {Record<string, string>} */
const fillings = {
  // Nothing may be fetched, and only these exact bytes may run.
  policy: [
    "default-src 'none'",
    `script-src ${digest(script)} 'wasm-unsafe-eval'`,
    `style-src ${digest(style)}`,
    "worker-src blob:",
    "img-src blob: data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; "),
  style: `<style>${style}</style>`,
  notices: readFileSync(local("notices.txt"), "utf8").replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
  worker: `<script type="application/octet-stream" id="part.worker">${worker}</script>`,
  script: `<script>${script}</script>`,
};

const template = readFileSync(local("src/page.html"), "utf8");
const opening = template.slice(0, template.lastIndexOf("</body>")).trimEnd();
writeFileSync(output, `${opening.replace(/\{\{(\w+)\}\}/g, (_, name) => fillings[name] ?? "")}\n`);
