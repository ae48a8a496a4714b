#include "words/languages/functional/lisp.h"

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS(";", &word_lex_line_comment), READS("\\", word_lisp_character),
                   OPENS("\"", &word_lex_long_double_quoted)),
};

const struct word_language word_language_clojure = {
    .name = "clojure",
    .extensions = ".clj .cljs .cljc .edn .bb",
    .interpreters = "bb clojure",
    .keywords =
        "and case catch cond def defmacro defmethod defmulti defn defonce defprotocol defrecord "
        "deftype do doseq false finally fn for if let letfn loop new nil ns or quote recur throw "
        "true try var when",
    .top = &code,
};
