#!/bin/sh
# install.sh DIRECTORY COMPLETIONS PROGRAM...   copies these, the data and the manual into DIRECTORY
# install.sh DIRECTORY                          takes them out again
# A list of the files and directories that were made lets the second leave nothing, and take no more.
set -eu
umask 022
root=$1
shift
list=$root/share/tesuji/installed

make_directory() {
    [ -d "$root/$1" ] && return
    case $1 in */*) make_directory "${1%/*}" ;; esac
    mkdir "$root/$1"
    made="$made$1/
"
}

# copy DIRECTORY FILE...
copy() {
    directory=$1
    shift
    make_directory "$directory"
    for file; do
        target=$root/$directory/${file##*/}
        if [ -L "$file" ]; then
            ln -sf "$(readlink "$file")" "$target"
        elif [ -x "$file" ]; then
            install -m 755 "$file" "$target"
        else
            install -m 644 "$file" "$target"
        fi
        made="$made$directory/${file##*/}
"
    done
}

# copy_tree DIRECTORY SOURCE
copy_tree() {
    for entry in "$2"/*; do
        if [ -d "$entry" ]; then copy_tree "$1/${entry##*/}" "$entry"; else copy "$1" "$entry"; fi
    done
}

if [ -f "$list" ]; then
    entries=$(LC_ALL=C sort -r "$list")
    rm "$list"
    echo "$entries" | while read -r entry; do
        case $entry in
        */) rmdir "$root/$entry" 2>/dev/null || true ;; # Others may have put files there since.
        *) rm -f "$root/$entry" ;;
        esac
    done
elif [ $# = 0 ]; then
    echo "tesuji is not installed in $root" >&2
fi
[ $# != 0 ] || exit 0

mkdir -p "$root"
completions=$1
shift
made=
copy bin "$@"
copy_tree share/tesuji share/tesuji
copy_tree share/doc/tesuji share/doc
copy share/doc/tesuji README.md LICENSE
for section in 1 5 7; do
    copy "share/man/man$section" man/*."$section"
done
if [ -d "$completions" ]; then
    copy_tree share/bash-completion/completions "$completions/bash"
    copy_tree share/zsh/site-functions "$completions/zsh"
    copy_tree share/fish/vendor_completions.d "$completions/fish"
fi
printf '%s' "$made" >"$list"
