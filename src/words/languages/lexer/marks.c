#include "words/languages/lexer/marks.h"

#include "base/util.h"

static void add(uint8_t set[16], char c)
{
    set[(uint8_t)c % 16] |= (uint8_t)(1U << (uint8_t)c / 16);
}

static ALWAYS_INLINE bool has(const uint8_t set[16], char c)
{
    return (set[(uint8_t)c % 16] >> (uint8_t)c / 16 & 1) != 0;
}

void word_lex_marks_add(struct lex_marks *marks, struct span text)
{
    add(marks->first, text.text[0]);
    if (text.len == 1)
        add(marks->alone, text.text[0]);
    else
        add(marks->second, text.text[1]);
}

static bool is_mark(const struct lex_marks *marks, struct span text, size_t at)
{
    return has(marks->first, text.text[at]) &&
           (has(marks->alone, text.text[at]) ||
            (at + 1 < text.len && has(marks->second, text.text[at + 1])));
}

static size_t find(const struct lex_marks *marks, struct span text, size_t at)
{
    while (at < text.len && LIKELY(!is_mark(marks, text, at)))
        at++;
    return at;
}

static void blank_bytes(char *text, size_t len, char with)
{
    for (size_t at = 0; at < len; at++)
        text[at] = (char)(text[at] == '\n' ? '\n' : with);
}

/* Compilers turn a loop of fixed length into vector code. */
static void blank(char *text, size_t len, char with)
{
    enum { STEP = 16 };

    for (; len >= STEP; text += STEP, len -= STEP)
        blank_bytes(text, STEP, with);
    blank_bytes(text, len, with);
}

const struct lex_kernels word_lex_kernels_generic = {find, blank};

const struct lex_kernels *word_lex_kernels_for(enum cpu_level level)
{
#if CPU_X86
    if (level >= CPU_AVX2)
        return &word_lex_kernels_avx2;
#endif
    (void)level;
    return &word_lex_kernels_generic;
}
