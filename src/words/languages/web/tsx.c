/* TypeScript with JSX, where <T>x is an element and no cast. */
#include "words/languages/web/javascript.h"

const struct word_language word_language_tsx = {
    .name = "tsx",
    .extensions = ".tsx",
    .keywords = word_typescript_keywords,
    .top = &word_jsx_code,
};
