/* Blanks out the parts of source text that are not wanted. */
#ifndef WORDS_LANGUAGES_PARTS_H
#define WORDS_LANGUAGES_PARTS_H

#include "base/cpu.h"
#include "base/error.h"
#include "words/languages/language.h"

enum { PARTS_MAX_DEPTH = 256, PARTS_MAX_TAG = 255, PARTS_MAX_DOCUMENTS = 16 };

/* What ends a raw string or a here-document. */
struct tag {
    char text[PARTS_MAX_TAG + 2];
    size_t len;
    bool indented; /* It may follow tabs. */
};

struct word_masking {
    unsigned wanted; /* enum part bits */
    char blank;      /* replaces what is not wanted, and the delimiters of comments and strings */
    char escape;     /* replaces an escape in a string that is wanted */
    /* Where two wanted parts meet with no delimiter, the punctuation or LF between them becomes a
     * blank too. Then a blank lies between any two words that an edge of a part separates. */
    bool marks_edges;
    enum cpu_level level;
};

/* Carries what is open from one piece of a file to the next. */
struct word_parts_lexer {
    unsigned wanted; /* enum part bits */
    char blank;
    bool is_mark[256];
    size_t line;
    size_t depth; /* of the innermost region; the language's top one is at 0 */
    const struct region *regions[PARTS_MAX_DEPTH + 1];
    size_t opened_on; /* the line of the outermost region or here-document that is open */
    struct tag raw_end;
    struct tag documents[PARTS_MAX_DOCUMENTS];
    size_t documents_announced, documents_ended;
    bool in_document;
};

/* Reads names such as "code,strings" into enum part bits. */
bool word_parts_parse(struct span names, unsigned *parts, struct error *err);

void word_parts_start(struct word_parts_lexer *lexer, const struct word_language *language,
                      struct word_masking masking);

/* Copies whole lines into `masked`, with the blank for every byte but LF that is not wanted. The
 * marks round a comment or a string are in no part. Fails where a limit is passed. */
bool word_parts_mask(struct word_parts_lexer *lexer, struct span lines, char *masked,
                     struct error *err);

/* At the end of the file: false, with the line, if something was never closed. */
bool word_parts_are_closed(const struct word_parts_lexer *lexer, struct error *err);

#endif
