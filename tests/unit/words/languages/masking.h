/* What must hold of any text in any language, for the unit tests and the fuzzer. */
#ifndef TESTS_UNIT_WORDS_LANGUAGES_MASKING_H
#define TESTS_UNIT_WORDS_LANGUAGES_MASKING_H

#include <stdlib.h>

#include "words/languages/parts.h"
#include "words/lines.h"

enum { MASK_BLANK = 1 };

struct masked {
    char *text;
    bool is_read, is_closed;
    size_t faulty_line;
};

/* Each piece lies in memory of its own, so that a sanitizer sees a look beyond it. */
static inline struct masked mask_in_pieces(const struct word_language *language,
                                           struct word_masking masking, struct span text,
                                           bool by_line)
{
    static struct word_parts_lexer lexer;
    struct masked result = {.text = malloc(text.len + 1), .is_read = true};
    struct error err = {.line = 0};

    if (result.text == NULL)
        abort();
    word_parts_start(&lexer, language, masking);
    for (size_t at = 0, len; at < text.len && result.is_read; at += len) {
        len = (by_line ? next_line_start(text, at) : text.len) - at;

        char *piece = malloc(len);
        if (piece == NULL)
            abort();
        memcpy(piece, text.text + at, len);
        result.is_read = word_parts_mask(&lexer, (struct span){piece, len}, result.text + at, &err);
        free(piece);
    }
    result.is_closed = result.is_read && word_parts_are_closed(&lexer, &err);
    result.faulty_line = err.line;
    return result;
}

static inline struct word_masking masking_of(unsigned wanted, enum cpu_level level)
{
    return (struct word_masking){
        .wanted = wanted, .blank = MASK_BLANK, .escape = MASK_BLANK, .level = level};
}

/* Returns the promise that `text` breaks, or NULL. */
static inline const char *broken_promise(const struct word_language *language, struct span text)
{
    const struct word_masking fast = masking_of(PART_ALL, cpu_level());
    const struct masked all = mask_in_pieces(language, fast, text, false);
    struct masked parts[3];
    const char *broken = NULL;

    for (unsigned i = 0; i < COUNT(parts); i++) {
        parts[i] = mask_in_pieces(language, masking_of(1U << i, CPU_GENERIC), text, true);
        if (parts[i].is_read != all.is_read || parts[i].is_closed != all.is_closed ||
            parts[i].faulty_line != all.faulty_line)
            broken = "faults do not depend on the pieces";
    }
    for (size_t at = 0; at < text.len && all.is_read && broken == NULL; at++) {
        const char byte = text.text[at];
        unsigned kept = 0;

        for (unsigned i = 0; i < COUNT(parts); i++)
            kept += parts[i].text[at] != MASK_BLANK;
        if (all.text[at] != byte && (all.text[at] != MASK_BLANK || byte == '\n'))
            broken = "a byte is kept or blanked, and lines stay";
        else if (kept != (byte == '\n' ? COUNT(parts) : all.text[at] != MASK_BLANK))
            broken = "a byte is in one part at most, whatever the pieces and the CPU";
    }
    for (unsigned i = 0; i < COUNT(parts); i++)
        free(parts[i].text);
    free(all.text);
    return broken;
}

#endif
