#!/usr/bin/env bash
# Trunk's last step. Wraps wasm-bindgen's glue, the styles and the loader into two classic scripts:
# page.js, which fetches the wasm, and version-space.js, which has it inside.
set -euo pipefail
# shellcheck source=scripts/build.sh
source scripts/build.sh
site="$TRUNK_STAGING_DIR"
wasm="$site/version-space_bg.wasm"

# script PRELUDE FILE...
script() {
  echo '/*! version-space, MIT licence */'
  echo '(() => { "use strict";'
  echo "$1"
  echo 'function glue() {'
  # After 16 ms Yew finishes a redraw in a timer, and keys typed meanwhile would reach the cell that
  # is about to lose the focus. Here a timer of no length is a microtask, which no key can overtake.
  echo 'const setTimeout = (task, delay) => (delay ? globalThis.setTimeout(task, delay) : queueMicrotask(task));'
  # Its comments are a third of its size.
  grep -Ev '^\s*(/\*\*|\*|//)' "$site/glue.js" | sed 's/^ *//'
  echo 'return wasm_bindgen; }'
  echo 'const STYLES = `'
  cat www/styles/{theme,base,buttons}.css www/styles/parts/*.css | sed 's/^ *//'
  echo '`;'
  cat www/loader/core.js "${@:2}"
  echo '})();'
}

optimize -Oz "$wasm"
mv "$site/version-space.js" "$site/glue.js"
script "" www/loader/page.js >"$site/page.js"
script "const PACKED_WASM = \"$(gzip -9n <"$wasm" | base64 | tr -d '\n')\";" www/loader/{source,element}.js >"$site/version-space.js"
rm "$site/glue.js"
cp target/workbook-wasm/core.js "$site/workbook.js"
cp target/workbook-wasm/core_bg.wasm "$site/workbook.wasm"
