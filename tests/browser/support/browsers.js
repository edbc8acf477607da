// The oldest browsers that the page supports, and the web APIs that one of them lacks.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);

export const BROWSERS = require("../package.json").browserslist;

/** @param {object} feature An entry of MDN's compatibility data. */
function isInAll({ __compat: { support } }) {
  return BROWSERS.every((browser) => {
    const [name, version] = browser.replace("ios_saf", "safari_ios").split(" ");
    return [support[name]].flat().some((entry) => {
      if (!entry?.version_added || entry.flags || entry.prefix || entry.alternative_name)
        return false;
      return parseFloat(entry.version_added.replace("≤", "")) <= Number(version);
    });
  });
}

/**
 * Entries for `no-restricted-properties`. `eslint-plugin-compat` misses `AbortSignal.any()` and
 * `element.checkVisibility()`. These are the static members that came later, and those members of
 * elements, documents and the like whose name no older API has.
 */
export function newerMembers(allowed) {
  const { api, javascript } = require("@mdn/browser-compat-data");
  const membersOf = (type) =>
    Object.entries(type).filter(([name, member]) => /^[a-z][^_]+$/.test(name) && member.__compat);
  const known = [...Object.values(api), ...Object.values(javascript.builtins)].flatMap(membersOf);
  const old = new Set(known.filter(([, member]) => isInAll(member)).map(([name]) => name));
  const everyday =
    /^(Animation|Blob|Document|Element|Event|Navigator|Node|Request|Response|URL\w*|(Keyboard|Mouse|Pointer)Event|HTML(Anchor|Button|Details|Dialog|Form|Input|Select|TextArea)?Element)$/;
  const newer = Object.entries(api)
    .flatMap(([name, type]) => (everyday.test(name) ? membersOf(type) : []))
    .filter(([name]) => !old.has(name) && !allowed.includes(name));
  const message = `One of ${BROWSERS.join(", ")} lacks it.`;
  const statics = Object.entries(api).flatMap(([object, type]) =>
    Object.entries(type)
      .filter(([name, member]) => name.endsWith("_static") && !isInAll(member))
      .map(([name]) => ({ object, property: name.replace("_static", ""), message })),
  );
  const names = [...new Set(newer.map(([name]) => name))];
  return [...statics, ...names.map((property) => ({ property, message }))];
}
