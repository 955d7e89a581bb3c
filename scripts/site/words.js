// Puts the messages of locales/*.ftl into index.html, which is painted before the wasm can read them.
//
// The page names a message as {{id}}, or as {{id|count=3|name=Ola}}. One may stand inside another's argument.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

import { FluentBundle, FluentResource } from "@fluent/bundle";

/** The language that the page is written in, and the last resort. */
export const DEFAULT_LANGUAGE = "en";

const INNERMOST_MESSAGE = /\{\{([^{}]+)\}\}/g;
/** A whole text node or attribute value that names a message. */
const PHRASE = /(?<=>\s*)(?=\S)[^<>]*\{\{[^<>]*(?<=\S)(?=\s*<)|(?<==")[^"<>]*\{\{[^"<>]*(?=")/g;

/**
 * @param {string} folder
 * @returns {Map<string, FluentBundle>} Each language by its tag.
 */
export function readLanguages(folder) {
  const files = readdirSync(folder).filter((file) => file.endsWith(".ftl"));
  return new Map(
    files.sort().map((file) => {
      const tag = basename(file, ".ftl");
      const bundle = new FluentBundle(tag, { useIsolating: false });
      bundle.addResource(new FluentResource(readFileSync(join(folder, file), "utf8")));
      return [tag, bundle];
    }),
  );
}

/**
 * @param {FluentBundle} bundle
 * @param {string} call As in `id|count=3`.
 */
function format(bundle, call) {
  const [id, ...pairs] = call.split("|");
  const pattern = bundle.getMessage(id)?.value;
  if (!pattern) throw new Error(`index.html needs the message "${id}", which locales/${bundle.locales[0]}.ftl lacks.`);
  const variables = pairs.map((pair) => {
    const [name, value] = pair.split(/=(.*)/s);
    return [name, /^\d+$/.test(value) ? Number(value) : value];
  });
  return bundle.formatPattern(pattern, Object.fromEntries(variables));
}

/**
 * @param {FluentBundle} bundle
 * @param {string} phrase
 * @returns {string}
 */
export function say(bundle, phrase) {
  const said = phrase.replace(INNERMOST_MESSAGE, (_, call) => format(bundle, call));
  return said === phrase ? said : say(bundle, said);
}

/** @param {string} text */
export const escaped = (text) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/**
 * Gives the page in the default language, and what assets/boot.js needs to turn it into any other.
 * @param {string} page
 * @param {Map<string, FluentBundle>} languages
 * @returns {{ page: string, translations: Record<string, Record<string, string>> }}
 */
export function putIntoWords(page, languages) {
  const original = languages.get(DEFAULT_LANGUAGE);
  if (!original) throw new Error(`There is no locales/${DEFAULT_LANGUAGE}.ftl.`);
  const phrases = page.match(PHRASE) ?? [];
  /** @param {FluentBundle} bundle */
  const translation = (bundle) =>
    phrases.map((phrase) => [say(original, phrase), say(bundle, phrase)]).filter(([from, to]) => from !== to);
  return {
    page: page.replace(PHRASE, (phrase) => escaped(say(original, phrase))),
    translations: Object.fromEntries(
      [...languages].map(([tag, bundle]) => [tag, Object.fromEntries(translation(bundle))]),
    ),
  };
}
