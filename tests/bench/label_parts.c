/* label_parts LANGUAGE: writes a letter for each byte of the input, for lexers/compare.py.
 * c is code, m comment, s string, and - no part. */
#include <stdio.h>

#include "unit/words/languages/masking.h"

int main(int argc, char **argv)
{
    const struct word_language *language = argc == 2 ? word_language_named(argv[1]) : NULL;
    struct masked parts[3];
    char *text = NULL;
    size_t room = 0;
    const ssize_t len = language != NULL ? getdelim(&text, &room, '\0', stdin) : -1;

    if (len < 0) {
        fputs("usage: label_parts LANGUAGE <FILE\n", stderr);
        free(text);
        return 2;
    }
    for (unsigned i = 0; i < COUNT(parts); i++)
        parts[i] = mask_in_pieces(language, masking_of(1U << i, cpu_level()),
                                  (struct span){text, (size_t)len}, false);
    for (ssize_t at = 0; at < len; at++) {
        unsigned i = 0;

        while (i < COUNT(parts) && parts[i].text[at] == MASK_BLANK)
            i++;
        putchar("cms-"[i]);
    }
    for (unsigned i = 0; i < COUNT(parts); i++)
        free(parts[i].text);
    free(text);
    return 0;
}
