#!/usr/bin/env bash
# Makes the pictures in docs/pictures/ by playing the built program in kitty, on an X display of its own.
# On Debian it needs: xvfb kitty xdotool ffmpeg fonts-dejavu-core libgl1-mesa-dri
set -euo pipefail
cd "$(dirname "$0")/.."
node .scripts/set-up.js
mkdir -p docs/pictures
scratch=$(mktemp -d)

Xvfb -displayfd 3 -screen 0 1600x1000x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
trap 'kill $(jobs -p); rm -rf "$scratch"' EXIT
until [ -s "$scratch/display" ]; do sleep 0.1; done
DISPLAY=:$(cat "$scratch/display")
export DISPLAY LANG=C.UTF-8 LIBGL_ALWAYS_SOFTWARE=1
unset NO_COLOR

# start COLUMNS ROWS ARGUMENT...
start() {
  kitty --config NONE -o font_family='DejaVu Sans Mono' -o font_size=11 -o background='#0b0e17' -o foreground='#e6e9f0' \
    -o remember_window_size=no -o initial_window_width="$1c" -o initial_window_height="$2c" -o window_padding_width=6 \
    -o update_check_interval=0 node dist/cli.js --data "$(mktemp -d -p "$scratch")" "${@:3}" 2>/dev/null &
  terminal=$!
  window=$(xdotool search --sync --onlyvisible --class kitty | head -n 1)
  xdotool windowfocus --sync "$window"
  sleep 2
}

grab() {
  ffmpeg -loglevel error -y -f x11grab -draw_mouse 0 -framerate 25 -window_id "$window" -i "$DISPLAY" "$@"
  xdotool key ctrl+c
  wait "$terminal"
}

start 110 32 comets --mode arcade --autopilot --seed front
# Until wave 4 is in full swing.
sleep 69
grab -t 17 -c:v ffv1 "$scratch/play.mkv"
ffmpeg -loglevel error -y -i "$scratch/play.mkv" \
  -vf 'split[a][b];[a]palettegen=max_colors=48[p];[b][p]paletteuse=dither=none' docs/pictures/comets.gif

start 80 24
sleep 3
grab -frames:v 1 docs/pictures/menu.png

start 80 24 cats --mode clowder --seed front
xdotool key 9
sleep 2
grab -frames:v 1 docs/pictures/cats.png
