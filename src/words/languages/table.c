#include "words/languages/language.h"

#include "base/util.h"

/* In the order of their names. Each is defined in a file of its own, in a directory beside this. */
/* clang-format off */
#define LANGUAGES(row) \
    row(ada) \
    row(assembly) \
    row(awk) \
    row(c) \
    row(cpp) \
    row(clojure) \
    row(cmake) \
    row(csharp) \
    row(css) \
    row(dart) \
    row(dockerfile) \
    row(elisp) \
    row(elixir) \
    row(erlang) \
    row(fortran) \
    row(fortran77) \
    row(go) \
    row(groovy) \
    row(haskell) \
    row(hcl) \
    row(html) \
    row(java) \
    row(javascript) \
    row(json) \
    row(julia) \
    row(kotlin) \
    row(lisp) \
    row(lua) \
    row(make) \
    row(markdown) \
    row(nasm) \
    row(nix) \
    row(ocaml) \
    row(pascal) \
    row(perl) \
    row(php) \
    row(powershell) \
    row(python) \
    row(r) \
    row(ruby) \
    row(rust) \
    row(scala) \
    row(scheme) \
    row(scss) \
    row(sh) \
    row(sql) \
    row(svelte) \
    row(swift) \
    row(tex) \
    row(toml) \
    row(tsx) \
    row(typescript) \
    row(vue) \
    row(xml) \
    row(yaml) \
    row(zig)
/* clang-format on */

#define DECLARE(name) extern const struct word_language word_language_##name;
#define POINT_TO(name) &word_language_##name,

LANGUAGES(DECLARE)

const struct word_language *const word_languages[] = {LANGUAGES(POINT_TO) NULL};

static_assert(COUNT(word_languages) <= MAX_LANGUAGES + 1, "raise MAX_LANGUAGES");
