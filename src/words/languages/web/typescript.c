#include "words/languages/web/javascript.h"

const char word_typescript_keywords[] =
    "abstract any as asserts async await bigint boolean break case catch class const "
    "continue debugger declare default delete do else enum export extends false finally for "
    "from function if implements import in infer instanceof interface is keyof let namespace "
    "never new null number object of override private protected public readonly return "
    "satisfies static string super switch symbol this throw true try type typeof undefined "
    "unknown var void while with yield";

const struct word_language word_language_typescript = {
    .name = "typescript",
    .aliases = "ts",
    .extensions = ".ts .mts .cts",
    .interpreters = "deno ts-node tsx",
    .keywords = word_typescript_keywords,
    .top = &word_js_code,
};
