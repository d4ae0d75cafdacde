// What Node itself finds in the modules that it is given, without running them.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { SourceTextModule } from "node:vm";

const sources = JSON.parse(readFileSync(0, "utf8"));
const modules = {};
for (const identifier in sources)
  modules[identifier] = new SourceTextModule(sources[identifier], { identifier });
const exported = {};
for (const [name, module] of Object.entries(modules)) {
  if (module.status === "unlinked")
    await module.link((target, { identifier }) => modules[posix.join(identifier, "..", target)]);
  exported[name] = Reflect.ownKeys(module.namespace).filter((key) => typeof key === "string");
}
process.stdout.write(JSON.stringify(exported));
