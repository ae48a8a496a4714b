#!/bin/sh
# needs.sh check|install GROUP...
# Finds what the groups lack, and names it or installs it with the system's package manager.
set -eu

# A probe is a command, a pkg-config name (pc:), a header (h:) or a file; "-" is a package that is not offered.
table() {
    cat <<'END'
group  probe            apt              dnf                apk            pacman      brew
build  compiler         build-essential  gcc                build-base     gcc         gcc
build  make             make             make               make           make        make
build  pkg-config       pkg-config       pkgconf-pkg-config pkgconf        pkgconf     pkgconf
build  pc:libpcre2-8    libpcre2-dev     pcre2-devel        pcre2-dev      pcre2       pcre2
build  pc:libutf8proc   libutf8proc-dev  utf8proc-devel     utf8proc-dev   libutf8proc utf8proc
build  pc:ncursesw      libncurses-dev   ncurses-devel      ncurses-dev    ncurses     ncurses
build  pc:jansson       libjansson-dev   jansson-devel      jansson-dev    jansson     jansson
build  pc:libpng        libpng-dev       libpng-devel       libpng-dev     libpng      libpng
build  pc:libjpeg       libjpeg-dev      libjpeg-turbo-devel libjpeg-turbo-dev libjpeg-turbo jpeg-turbo
build  h:gif_lib.h      libgif-dev       giflib-devel       giflib-dev     giflib      giflib
test   bash             bash             bash               bash           bash        bash
test   gzip             gzip             gzip               gzip           gzip        gzip
test   pc:check         check            check-devel        check-dev      check       check
test   cmp              diffutils        diffutils          diffutils      diffutils   diffutils
test   timeout          coreutils        coreutils          coreutils      coreutils   coreutils
bench  hyperfine        hyperfine        hyperfine          hyperfine      hyperfine   hyperfine
bench  /usr/bin/time    time             time               -              time        -
bench  pnmtopng         netpbm           netpbm-progs       netpbm         netpbm      netpbm
lint   clang-format     clang-format     clang-tools-extra  clang-extra-tools clang    clang-format
lint   clang-tidy       clang-tidy       clang-tools-extra  clang-extra-tools clang    llvm
lint   shellcheck       shellcheck       ShellCheck         shellcheck     shellcheck  shellcheck
lint   mandoc           mandoc           mandoc             mandoc         mandoc      mandoc
extra  git              git              git                git            git         git
extra  xz               xz-utils         xz                 xz             xz          xz
extra  zstd             zstd             zstd               zstd           zstd        zstd
extra  bzip2            bzip2            bzip2              bzip2          bzip2       bzip2
extra  python3          python3          python3            python3        python      python
extra  rsvg-convert     librsvg2-bin     librsvg2-tools     rsvg-convert   librsvg     librsvg
extra  tmux             tmux             tmux               tmux           tmux        tmux
extra  parallel         parallel         parallel           parallel       parallel    parallel
extra  /usr/games/gtp-rhino grhino       -                  -              -           -
cluster rsync          rsync            rsync              rsync          rsync       rsync
cluster ssh            openssh-client   openssh-clients    openssh-client openssh     openssh
cluster /usr/sbin/sshd openssh-server   openssh-server     openssh-server openssh     -
END
}

present() {
    case $1 in
    compiler) echo '#include <stdio.h>' | sh -c "${CC:-cc} -E -" ;;
    h:*) echo "#include <${1#h:}>" | sh -c "${CC:-cc} ${CPPFLAGS:-} -E -" ;;
    pkg-config) command -v "${PKG_CONFIG:-pkg-config}" ;;
    pc:*) "${PKG_CONFIG:-pkg-config}" --exists "${1#pc:}" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

# Prints the package (or, with no known manager, the probe) of each missing thing.
missing() {
    table | while read -r group probe apt dnf apk pacman brew; do
        case " $groups " in *" $group "*) ;; *) continue ;; esac
        present "$probe" && continue
        case $manager in
        apt-get) name=$apt ;;
        dnf) name=$dnf ;;
        apk) name=$apk ;;
        pacman) name=$pacman ;;
        brew) name=$brew ;;
        *) name=${probe#*:} ;;
        esac
        [ "$name" = - ] || printf ' %s' "$name"
    done
}

run() {
    command=$1
    [ "$manager" = brew ] || [ "$(id -u)" = 0 ] || command="sudo $command"
    echo "$command"
    DEBIAN_FRONTEND=noninteractive sh -c "$command"
}

action=$1
shift
groups=$*
manager=
for candidate in apt-get dnf apk pacman brew; do
    if [ -z "$manager" ] && present "$candidate"; then manager=$candidate; fi
done

packages=$(missing)
[ -n "$packages" ] || exit 0
if [ "$action" = install ]; then
    case $manager in
    apt-get)
        run 'apt-get update' || echo 'Trying with the package lists as they are.' >&2
        run "apt-get install -y --no-install-recommends$packages"
        ;;
    dnf) run "dnf install -y$packages" ;;
    apk) run "apk add$packages" ;;
    pacman) run "pacman -S --needed --noconfirm$packages" ;;
    brew) run "brew install$packages" ;;
    esac
    packages=$(missing)
    [ -n "$packages" ] || exit 0
fi
echo "Missing:$packages" >&2
echo "To install with the system's package manager: sh $0 install $groups" >&2
exit 1
