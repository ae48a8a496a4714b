/* Writes the table behind words/unicode.h. The classes are asked of PCRE2, so that the scanner
 * agrees with the patterns that define the built-in words, whichever Unicode version it knows. */
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "words/char_class.h"

enum { PAGE_COUNT = CHAR_CODE_LIMIT / CHAR_PAGE_SIZE, LONGEST_DECOMPOSITION = 32 };

/* The first alternative that matches names the class by its group. */
static const char classifier[] = "(\\p{White_Space})|(['\\x{2019}-])|(_)|(\\p{M})|(\\p{Nd})|"
                                 "([\\x{AD}\\x{200C}\\x{200D}\\x{2060}])|"
                                 "(?=\\p{L})(?:(\\p{sc=Han})|(\\p{sc=Hiragana})|(\\p{sc=Katakana})|"
                                 "([\\x{30FC}\\x{FF70}\\x{FF9E}\\x{FF9F}])|"
                                 "([\\p{Lu}\\p{Lt}])|(\\p{Ll})|(.))";
static const enum char_class class_of_group[] = {
    CHAR_OTHER,     CHAR_SPACE,     CHAR_JOINER, CHAR_UNDERSCORE, CHAR_MARK,
    CHAR_DIGIT,     CHAR_INVISIBLE, CHAR_HAN,    CHAR_HIRAGANA,   CHAR_KATAKANA,
    CHAR_KANA_SIGN, CHAR_UPPER,     CHAR_LOWER,  CHAR_CASELESS,
};

static bool mark_classes(uint8_t *table)
{
    int problem;
    PCRE2_SIZE place;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)classifier, PCRE2_ZERO_TERMINATED,
                                     PCRE2_UTF | PCRE2_ANCHORED, &problem, &place, NULL);
    if (code == NULL)
        return false;
    (void)pcre2_jit_compile(code, PCRE2_JIT_COMPLETE); /* Without it, this is only slower. */

    pcre2_match_data *match = pcre2_match_data_create_from_pattern(code, NULL);
    bool ok = match != NULL;
    for (int32_t c = 0; ok && c < CHAR_CODE_LIMIT; c++) {
        if (!utf8proc_codepoint_valid(c))
            continue;
        uint8_t bytes[4];
        size_t len = (size_t)utf8proc_encode_char(c, bytes);
        int groups = pcre2_match(code, bytes, len, 0, 0, match, NULL);
        if (groups > 0)
            table[c] = (uint8_t)class_of_group[groups - 1];
        ok = groups > 0 || groups == PCRE2_ERROR_NOMATCH;
    }
    pcre2_match_data_free(match);
    pcre2_code_free(code);
    return ok;
}

/* Flags what the NFC quick check of UAX #15 answers with "no" or "maybe". */
static void mark_unstable(uint8_t *table)
{
    for (int32_t c = 0; c < CHAR_CODE_LIMIT; c++) {
        int32_t parts[LONGEST_DECOMPOSITION];
        utf8proc_ssize_t count =
            utf8proc_decompose_char(c, parts, LONGEST_DECOMPOSITION, UTF8PROC_DECOMPOSE, NULL);
        for (utf8proc_ssize_t i = 1; i < count; i++)
            table[parts[i]] |= CHAR_UNSTABLE;
        count = utf8proc_normalize_utf32(parts, count, UTF8PROC_COMPOSE | UTF8PROC_STABLE);
        if (count != 1 || parts[0] != c)
            table[c] |= CHAR_UNSTABLE;
    }
}

static void print_bytes(const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        printf("%u,%s", bytes[i], i % 32 == 31 ? "\n" : "");
}

/* Prints each distinct page once. Fails if a byte cannot number them. */
static bool print_table(const uint8_t *table)
{
    const uint8_t *distinct[UINT8_MAX + 1];
    uint8_t page_of[PAGE_COUNT];
    size_t count = 0;

    printf("const uint8_t word_unicode_pages[][CHAR_PAGE_SIZE] = {\n");
    for (size_t i = 0; i < PAGE_COUNT; i++) {
        const uint8_t *page = table + i * CHAR_PAGE_SIZE;
        size_t same = 0;
        while (same < count && memcmp(distinct[same], page, CHAR_PAGE_SIZE) != 0)
            same++;
        if (same > UINT8_MAX)
            return false;
        if (same == count) {
            distinct[count++] = page;
            printf("{");
            print_bytes(page, CHAR_PAGE_SIZE);
            printf("},\n");
        }
        page_of[i] = (uint8_t)same;
    }
    printf("};\nconst uint8_t word_unicode_page_of[] = {\n");
    print_bytes(page_of, PAGE_COUNT);
    printf("};\n");
    return fflush(stdout) == 0 && !ferror(stdout);
}

int main(void)
{
    static uint8_t table[CHAR_CODE_LIMIT];

    if (!mark_classes(table)) {
        (void)fputs("char_classes: PCRE2 10.40 or later, with Unicode, is needed\n", stderr);
        return EXIT_FAILURE;
    }
    mark_unstable(table);
    return print_table(table) ? EXIT_SUCCESS : EXIT_FAILURE;
}
