#!/bin/sh
# For macOS, and for Linux in a terminal.
exec "$(dirname "$0")/make24" lesson
