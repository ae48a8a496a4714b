/* Languages as small numbers, for use as indexes. */
#ifndef WORDS_LANGUAGE_NUMBER_H
#define WORDS_LANGUAGE_NUMBER_H

#include "words/languages/language.h"

enum { NO_LANGUAGE = 0, LANGUAGE_NUMBERS = MAX_LANGUAGES + 1 };

static inline unsigned word_language_number(const struct word_language *language)
{
    for (unsigned i = 0; language != NULL && word_languages[i] != NULL; i++)
        if (word_languages[i] == language)
            return i + 1;
    return NO_LANGUAGE;
}

static inline const struct word_language *word_language_numbered(unsigned number)
{
    return number != NO_LANGUAGE ? word_languages[number - 1] : NULL;
}

#endif
