#include "words/languages/language.h"

#include "words/languages/lexer/common.h"

static bool is_listed(struct span word, const char *list)
{
    return list != NULL && word_lex_is_listed_in_any_case(word, list);
}

static struct span base_name(struct span path)
{
    for (struct span directory, rest; span_split(path, '/', &directory, &rest);)
        path = rest;
    return path;
}

static const struct word_language *language_of_script(struct span text)
{
    struct span line = take_line(&text), word;

    if (!span_starts_with(line, "#!"))
        return NULL;
    for (line = span_after(line, 2); span_next_word(&line, &word);) {
        const struct span program = base_name(word);
        size_t len = 0; /* without a version, as in python3.12 or guile-3.0 */

        while (len < program.len && ascii_is_letter(program.text[len]))
            len++;
        for (const struct word_language *const *each = word_languages; *each != NULL; each++)
            if (is_listed(program, (*each)->interpreters) ||
                is_listed((struct span){program.text, len}, (*each)->interpreters))
                return *each;
    }
    return NULL;
}

static const struct word_language *language_of_name(struct span name)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        if ((*each)->file_names != NULL && word_lex_is_listed(name, (*each)->file_names))
            return *each;
    return NULL;
}

static const struct word_language *language_of_extension(struct span extension)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        if (is_listed(extension, (*each)->extensions))
            return *each;
    return NULL;
}

const struct word_language *word_language_of_file(const char *path, struct span text)
{
    static const char ambiguous_extensions[] = ".f .pl .pp .r .ru .s .sc .t";
    const struct span name = base_name(span_of(path));
    const char *dot = strrchr(name.text, '.');
    const struct span extension = span_of(dot != NULL ? dot : "");
    const struct word_language *language = language_of_name(name);
    struct span stem, rest;

    if (language == NULL && is_listed(extension, ambiguous_extensions))
        language = language_of_script(text);
    if (language == NULL)
        language = language_of_extension(extension);
    if (language == NULL)
        language = language_of_script(text);
    if (language == NULL && span_split(name, '.', &stem, &rest) && !span_is(rest, "lock"))
        language = language_of_name(stem);
    return language;
}

const struct word_language *word_language_named(const char *name)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        if (is_listed(span_of(name), (*each)->name) || is_listed(span_of(name), (*each)->aliases))
            return *each;
    return NULL;
}

void word_language_names(const char *names[static MAX_LANGUAGES + 1])
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        *names++ = (*each)->name;
    *names = NULL;
}

void word_languages_list(struct output *out)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++) {
        const char *names = (*each)->file_names;
        output_format(out, "%s\t%s%s%s\n", (*each)->name, (*each)->extensions,
                      names != NULL ? " " : "", names != NULL ? names : "");
    }
}
