#!/usr/bin/env bash
# Draws the installers' icons from the app's own. Needs Debian's librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "$0")/.."
svg=src/renderer/public/icon.svg
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

for size in 16 24 32 48 256; do rsvg-convert -w $size -h $size $svg -o "$work/win-$size.png"; done
icotool -c -o resources/icon.ico "$work"/win-{16,24,32,48}.png -r "$work/win-256.png"

# An icon in the Dock leaves a tenth of its square empty on each side.
for size in 16 32 256 512 1024; do
  margin=$((size / 10))
  inner=$((size - 2 * margin))
  rsvg-convert --page-width $size --page-height $size --left $margin --top $margin -w $inner -h $inner $svg -o "$work/mac-$size.png"
done
png2icns resources/icon.icns "$work"/mac-*.png >/dev/null
