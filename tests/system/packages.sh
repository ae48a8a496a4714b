#!/bin/sh
# Each way to install gives pipelines that work for a user who is not root, with the source gone.
# shellcheck source=tests/cli/lib.sh
. "$ROOT/tests/cli/lib.sh"

unset TESUJI_SHARE MAKEFLAGS MAKELEVEL BUILD
chmod 755 .
jobs=$(getconf _NPROCESSORS_ONLN)
version=$(sed -n 's/^VERSION = //p' "$ROOT/Makefile")

# demo PREFIX
demo() {
    set -- env PATH="$scratch/$1/bin:/usr/bin:/bin" sh "$scratch/$1/share/tesuji/examples/demo.sh"
    if [ "$(id -u)" = 0 ]; then setpriv --reuid 65534 --regid 65534 --clear-groups "$@"; else "$@"; fi
}

# install_from SOURCE PREFIX. Optimising would only make the test slower.
install_from() {
    make -s -C "$1" -j"$jobs" CFLAGS=-O0 PREFIX="$scratch/$2" install && rm -rf "$1" && demo "$2"
}

wanted="sh '$ROOT/share/tesuji/examples/demo.sh'"

# One build serves both: the tarball is made from a clone, so it holds only what is committed.
git clone -q "file://$ROOT" clone 2>/dev/null || ln -s "$ROOT" clone
make -s -C clone dist
tar xzf clone/build/tesuji-*.tar.gz
same 'from the tarball of a clone' 'install_from tesuji-* from-tarball' "$wanted"

if have_program dpkg-shlibdeps; then
    make -s -C "$ROOT" deb >/dev/null
    cp "$ROOT/build/tesuji_$version"_*.deb package.deb
    same 'from the Debian package' 'dpkg-deb -x package.deb deb && demo deb/usr' "$wanted"
    prints 'it depends on the libraries' \
        'dpkg-deb -f package.deb Depends | grep -oE "gif|jansson|jpeg|libc6|ncursesw|pcre2|png|utf8proc" | sort -u | xargs' \
        'gif jansson jpeg libc6 ncursesw pcre2 png utf8proc'
fi

mkdir -p 'staged here/usr/bin'
touch 'staged here/usr/bin/other'
stage="make -s -C '$ROOT' DESTDIR='$scratch/staged here' PREFIX=/usr"
prints 'uninstalling leaves only what was there' \
    "$stage install && $stage install && $stage uninstall && find 'staged here/usr'" 'staged here/usr
staged here/usr/bin
staged here/usr/bin/other'
