#include <stdio.h>

#include "unit/unit.h"
#include "words/languages/language.h"

static const struct {
    const char *path, *text, *language;
} files[] = {
    {"src/a.b.CPP", "", "c++"},
    {"a.py/b", "", NULL},
    {"a.py", "#!/bin/sh\n", "python"},
    {"a.t", "#!/bin/sh\n", "sh"},
    {"a.t", "", "perl"},
    {"x/CMakeLists.txt", "", "cmake"},
    {"notes.txt", "", NULL},
    {"x/.bashrc", "", "sh"},
    {"Dockerfile.test", "", "dockerfile"},
    {"Makefile.PL", "", "perl"},
    {"Gemfile.lock", "", NULL},
    {"run", "#!/usr/bin/python3.12 -u\r\n", "python"},
    {"run", "#! /usr/bin/env -S LANG=C node --harmony\n", "javascript"},
    {"run", "#!/usr/bin/env ts-node\n", "typescript"},
    {"run", "#!/usr/bin/guile-3.0\n", "scheme"},
    {"run", "#!/usr/bin/fish\nsh\n", NULL},
    {"run", "# python\n", NULL},
};

START_TEST(a_file_tells_its_language)
{
    const struct word_language *language =
        word_language_of_file(files[_i].path, span_of(files[_i].text));

    ck_assert_pstr_eq(language != NULL ? language->name : NULL, files[_i].language);
}
END_TEST

static void assert_each_finds(const struct word_language *language, const char *list,
                              const char *path_start, const char *text_start)
{
    struct span rest = span_of(list != NULL ? list : ""), word;
    char path[100] = "run", text[100] = "";

    while (span_next_word(&rest, &word)) {
        if (path_start != NULL)
            snprintf(path, sizeof path, "%s%.*s", path_start, SPAN_ARGS(word));
        else
            snprintf(text, sizeof text, "%s%.*s", text_start, SPAN_ARGS(word));
        ck_assert_msg(word_language_of_file(path, span_of(text)) == language, "%s: %.*s",
                      language->name, SPAN_ARGS(word));
    }
}

START_TEST(no_two_languages_claim_one_thing)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++) {
        struct span rest = span_of((*each)->aliases != NULL ? (*each)->aliases : ""), alias;
        char name[100];

        ck_assert(each[1] == NULL || strcmp(each[0]->name, each[1]->name) < 0);
        ck_assert_ptr_eq(word_language_named((*each)->name), *each);
        while (span_next_word(&rest, &alias)) {
            snprintf(name, sizeof name, "%.*s", SPAN_ARGS(alias));
            ck_assert_ptr_eq(word_language_named(name), *each);
        }
        assert_each_finds(*each, (*each)->extensions, "a", NULL);
        assert_each_finds(*each, (*each)->file_names, "", NULL);
        assert_each_finds(*each, (*each)->interpreters, NULL, "#!/bin/");
    }
}
END_TEST

START_TEST(keywords_of_any_case_are_listed_in_lower_case)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        for (const char *c = (*each)->keywords; *c != '\0' && (*each)->keywords_ignore_case; c++)
            ck_assert_msg(*c == ascii_lower(*c), "%s: %s", (*each)->name, c);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, a_file_tells_its_language, files);
    tcase_add_test(tests, no_two_languages_claim_one_thing);
    tcase_add_test(tests, keywords_of_any_case_are_listed_in_lower_case);
}
