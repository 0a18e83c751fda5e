// The manual's pages and their code blocks. A comment on the line above a block says how it is checked:
//
//   <!-- from PATH -->          It is an excerpt of that file.
//   <!-- goes on -->            It is added to the page's last program.
//   <!-- file NAME -->          It is that file, for the page's later commands. `add to NAME` appends it.
//   <!-- play ARGS | KEY… -->   It is what `chasekit play` shows after those picks. `QUESTION=TEXT` types an answer.
//
// Any other `text` block is all that the program before it prints. In a `console` block, `…` stands for lines left out.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));
export const read = (path) => readFileSync(join(ROOT, path), 'utf8');

const within = (folder) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  'examples/discord-bot/README.md',
  ...['docs', 'docs/tutorials', 'docs/guides', 'docs/reference'].flatMap(within).filter((path) => path.endsWith('.md')),
  ...['packages', 'apps'].flatMap(within).map((folder) => `${folder}/README.md`),
];

export const blocksOf = (page) =>
  [...read(page).matchAll(/^(?:<!-- (from|goes on|file|add to|play) ?(.*?) -->\n)?```(\w+)\n([\s\S]*?)^```/gm)].map(
    ([, marker, argument, language, code], index) => ({
      name: `${page.replace(/\W/g, '-')}-${index + 1}`,
      marker,
      argument,
      language,
      code,
    }),
  );

/** A page's programs, each as steps with any output that is shown for them. */
export function programsOf(page) {
  const programs = [];
  for (const { name, marker, language, code } of blocksOf(page)) {
    if (language === 'ts' && !marker) programs.push({ name, steps: [{ code }] });
    else if (marker === 'goes on') programs.at(-1).steps.push({ code });
    else if (language === 'text' && !marker) programs.at(-1).steps.at(-1).output = code;
  }
  return programs;
}

/** The same files, after a block that may write to one. */
export function withBlock(files, { marker, argument, code }) {
  if (marker === 'file') return { ...files, [argument]: code };
  return marker === 'add to' ? { ...files, [argument]: files[argument] + code } : files;
}
