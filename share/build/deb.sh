#!/bin/sh
# deb.sh DIRECTORY VERSION
# Makes a Debian package, beside DIRECTORY, of what is installed in DIRECTORY/usr.
set -eu
umask 022
cd "$1"

maintainer="${DEBFULLNAME:-The tesuji maintainers} <${DEBEMAIL:-maintainers@tesuji.invalid}>"

rm usr/share/tesuji/installed
mv usr/share/zsh/site-functions usr/share/zsh/vendor-completions
mv usr/share/doc/tesuji/LICENSE usr/share/doc/tesuji/copyright
printf 'tesuji (%s) unstable; urgency=medium\n\n  * Release %s.\n\n -- %s  %s\n' "$2" "$2" \
    "$maintainer" "$(date -R -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")" >usr/share/doc/tesuji/changelog
gzip -9n usr/share/man/*/* usr/share/doc/tesuji/changelog
find usr/bin -type f -exec strip -R .comment {} +

# dpkg-shlibdeps works only where it finds a source package's control file.
mkdir debian DEBIAN
touch debian/control
depends=$(dpkg-shlibdeps -O "$PWD"/usr/bin/*)
rm -r debian

find usr -type f -exec md5sum {} + >DEBIAN/md5sums
cat >DEBIAN/control <<END
Package: tesuji
Version: $2
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk usr | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: bzip2, git, librsvg2-bin, parallel, xz-utils, zstd
Section: utils
Priority: optional
Description: filters that count words, solve mazes and play board games
 Small programs that read text and write text, so that they compose. They
 count and index words, solve mazes and N-queens, and pick moves in
 tic-tac-toe, Othello, gomoku and Connect Four.
END
dpkg-deb --root-owner-group --build . ..
