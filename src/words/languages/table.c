#include "words/languages/language.h"

#include "base/util.h"

/* In the order of their names. Each is defined in a file of its own, in a directory beside this. */
#define EACH_LANGUAGE(LANGUAGE) \
    LANGUAGE(ada) \
    LANGUAGE(assembly) \
    LANGUAGE(awk) \
    LANGUAGE(c) \
    LANGUAGE(cpp) \
    LANGUAGE(clojure) \
    LANGUAGE(cmake) \
    LANGUAGE(csharp) \
    LANGUAGE(css) \
    LANGUAGE(dart) \
    LANGUAGE(dockerfile) \
    LANGUAGE(elisp) \
    LANGUAGE(elixir) \
    LANGUAGE(erlang) \
    LANGUAGE(fortran) \
    LANGUAGE(fortran77) \
    LANGUAGE(go) \
    LANGUAGE(groovy) \
    LANGUAGE(haskell) \
    LANGUAGE(hcl) \
    LANGUAGE(html) \
    LANGUAGE(java) \
    LANGUAGE(javascript) \
    LANGUAGE(json) \
    LANGUAGE(julia) \
    LANGUAGE(kotlin) \
    LANGUAGE(lisp) \
    LANGUAGE(lua) \
    LANGUAGE(make) \
    LANGUAGE(markdown) \
    LANGUAGE(nasm) \
    LANGUAGE(nix) \
    LANGUAGE(ocaml) \
    LANGUAGE(pascal) \
    LANGUAGE(perl) \
    LANGUAGE(php) \
    LANGUAGE(powershell) \
    LANGUAGE(python) \
    LANGUAGE(r) \
    LANGUAGE(ruby) \
    LANGUAGE(rust) \
    LANGUAGE(scala) \
    LANGUAGE(scheme) \
    LANGUAGE(scss) \
    LANGUAGE(sh) \
    LANGUAGE(sql) \
    LANGUAGE(svelte) \
    LANGUAGE(swift) \
    LANGUAGE(tex) \
    LANGUAGE(toml) \
    LANGUAGE(tsx) \
    LANGUAGE(typescript) \
    LANGUAGE(vue) \
    LANGUAGE(xml) \
    LANGUAGE(yaml) \
    LANGUAGE(zig)

#define DECLARE(name) extern const struct word_language word_language_##name;
#define POINT_TO(name) &word_language_##name,

EACH_LANGUAGE(DECLARE)

const struct word_language *const word_languages[] = {EACH_LANGUAGE(POINT_TO) NULL};

static_assert(COUNT(word_languages) <= MAX_LANGUAGES + 1, "raise MAX_LANGUAGES");
