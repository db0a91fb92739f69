#!/usr/bin/env bash
# Trunk's last step. It has left one wasm file and its glue in the site. esbuild joins the glue, the
# styles and the loader into the page's script, which fetches that wasm, and into the element's script
# and the one file, which have it inside.
set -euo pipefail
# shellcheck source=scripts/tools.sh
source scripts/tools.sh
# shellcheck source=scripts/build.sh
source scripts/build.sh

site="$TRUNK_STAGING_DIR"
wasm=$(echo "$site"/*_bg.wasm)
glue="${wasm%_bg.wasm}"
# What the loader imports as "generated/…". The profile is release, or debug in the quick loop.
generated="target/generated/$TRUNK_PROFILE"
mkdir -p "$generated"

bundle() {
  esbuild --bundle --minify --log-level=warning --alias:generated="./$generated" "$@"
}

bundle_script() {
  bundle --target=es2022 --banner:js="/*! version-space, MIT licence */" \
    --loader:.css=text --loader:.txt=text --loader:.gz=binary --loader:.wasm=file "$@"
}

if [ "$TRUNK_PROFILE" = release ]; then
  optimize "$wasm" "${FOR_DOWNLOAD[@]}"
  gzip --best --no-name <"$wasm" >"$generated/core.wasm.gz"
  build_workbook_reader
else
  gzip --fast --no-name <"$wasm" >"$generated/core.wasm.gz"
  [ -f "$WORKBOOK_READER/workbook_bg.wasm" ] || build_workbook_reader
fi
cp "$WORKBOOK_READER"/workbook{.js,.d.ts,_bg.wasm} "$generated"

# The glue is always handed its wasm, so it has no use for its own address, which a classic script lacks.
# It shares tasks.js with the loader, so that is imported here and bundled later.
{
  echo "import { queueMicrotask, setTimeout } from \"../../../www/loader/tasks.js\";"
  esbuild --log-level=warning --define:import.meta.url=undefined <"$glue.js"
} >"$generated/core.js"
mv "$glue.d.ts" "$generated/core.d.ts"
rm "$glue.js"

# With the oldest browsers as its target, esbuild adds the prefixes that Safari needs.
bundle www/styles/index.css --target=chrome123,firefox125,safari17.5,ios17.5 --outfile="$generated/styles.css"
bundle_script www/loader/worker.js --outfile="$generated/worker.txt"

# Other people's pages name these two, so their names have no hash. Neither fetches any wasm.
bundle_script www/loader/element.js --outfile="$site/version-space.js"
bundle_script www/loader/embed.js --outfile="$site/embed.js"

bundle_script www/loader/workbook.js --format=esm --entry-names='[name]-[hash]' --outdir="$site"
printf %s "$(basename "$site"/workbook-*.js)" >"$generated/workbook-name.txt"
bundle_script www/loader/page.js --format=esm --entry-names='[name]-[hash]' --outdir="$site"
html=$(<"$site/index.html")
echo "${html/page.js/$(basename "$site"/page-*.js)}" >"$site/index.html"

# The one file is an opening and a script. The script holds the opening too, to save copies of the file.
html=$(<www/site/one-file.html)
html=${html/ICON/"$(base64 <www/site/icon.svg | tr -d '\n')"}
html=${html/'/* site.css */'/"$(bundle www/site/site.css)"}
echo "${html%</body>*}" >"$generated/one-file.txt"
bundle_script www/loader/one-file.js --outfile="$generated/one-file.js"
cat "$generated/one-file.txt" <(printf '<script>') "$generated/one-file.js" <(echo '</script>') >"$site/version-space.html"
