#!/bin/sh
# deb.sh FOLDER VERSION
# Makes a Debian package, beside FOLDER, of what is installed in FOLDER/usr.
set -eu
umask 022
cd "$1"

rm usr/share/tesuji/installed
mv usr/share/zsh/site-functions usr/share/zsh/vendor-completions
mv usr/share/doc/tesuji/LICENSE usr/share/doc/tesuji/copyright
gzip -9n usr/share/man/*/*
find usr/bin -type f -exec strip {} +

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
Maintainer: ${DEBFULLNAME:-The tesuji maintainers} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk usr | cut -f1)
Depends: ${depends#shlibs:Depends=}
Suggests: parallel
Section: utils
Priority: optional
Description: filters that count words, solve mazes and play board games
 Small programs that read text and write text, so that they compose. They
 count and index words, solve mazes and N-queens, and pick moves in
 tic-tac-toe, Othello and gomoku.
END
dpkg-deb --root-owner-group --build . ..
