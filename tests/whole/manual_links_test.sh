#!/usr/bin/env bash
# Every link in the manual must reach its file and heading, the README must link to every page, and
# every page that the source names must exist.
set -euo pipefail
cd "$1"

status=0
fail() {
    echo "$1" >&2
    status=1
}

prose() { awk '/^```/ { fenced = !fenced } !fenced' "$1"; }

# As GitHub makes them from headings.
anchors() { prose "$1" | sed -nE '/^#+ /{s/^#+ //; s/[^[:alnum:] _-]//g; y/ /-/; s/.*/\L&/p}'; }

links=0
for page in *.md docs/*.md; do
    while IFS='#' read -r file anchor; do
        links=$((links + 1))
        target=$(dirname "$page")/${file:-$(basename "$page")}
        if [[ ! -e $target ]]; then
            fail "$page: there is no $file"
        elif [[ $anchor ]] && ! grep -qxF -- "$anchor" <(anchors "$target"); then
            fail "$page: $target has no heading for #$anchor"
        fi
    done < <(prose "$page" | grep -oP '\]\(\K(?!https?:)[^)]+')
done

for page in docs/*.md; do
    grep -qF "]($page)" README.md || fail "README.md does not link to $page"
done

while IFS=: read -r file page; do
    [[ -e $page ]] || fail "$file: there is no $page"
done < <(grep -rIoE 'docs/[a-z-]+\.md' host packaging plugins scripts sdk skins songs tests tools)

echo "$links links"
((links > 0)) && exit "$status"
