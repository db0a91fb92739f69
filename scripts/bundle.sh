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

# The wasm as text that is safe in any encoding and inside a <script> tag. Unlike base64, which a
# server's compression shrinks a quarter less, it writes each byte on its own. See unpack.js.
wasm_as_text() {
  od -An -v -tu1 "$wasm" | awk '
    BEGIN {
      for (code = 37; code < 127; code++) if (code != 60 && code != 92) digit[count++] = sprintf("%c", code)
      base = count - 2
      printf "const DIGITS = \""
      for (n = 0; n < count; n++) printf "%s", digit[n]
      printf "\", WASM_TEXT = \""
    }
    { for (n = 1; n <= NF; n++) printf "%s%s", ($n < base ? "" : digit[base - 1 + int($n / base)]), digit[$n % base] }
    END { print "\";" }'
}

optimize "$wasm" "${FOR_DOWNLOAD[@]}"
mv "$site/version-space.js" "$site/glue.js"
script "" www/loader/page.js >"$site/page.js"
script "$(wasm_as_text)" www/loader/{unpack,source,element}.js >"$site/version-space.js"
rm "$site/glue.js"
cp target/workbook-wasm/core.js "$site/workbook.js"
cp target/workbook-wasm/core_bg.wasm "$site/workbook.wasm"
