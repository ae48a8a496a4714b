#include "unit/unit.h"
#include "words/languages/parts.h"

/* In each source, the letter c stands only in code, m in comments and s in strings. */
static const struct {
    const char *file, *source;
} sources[] = {
    {"a.c", "c /* m \" */ c \"s /* s\" c // m\nc"},
    {"a.c", "c \"s\\\" s\\\\\" c '\"' c '\\'' c 's'"},
    {"a.c", "/*/ m\n m /* m **/ c */ c"},
    {"a.c", "// m \\\n m\nc // m \\\r\n m\r\nc \"s\\\ns\" c"},
    {"a.h", "#if c's\nc"},
    {"a.CPP", "1'000 c 0xF'FF'F c u8's' c R\"x(s \")\" s\n s)x\" c BAR\"s(\" c"},
    {"a.cs", "@\"s\\\" c @\"s\"\"s\ns\" c \"\"\"s\"s\"\"\" c"},
    {"a.go", "c `s\\` c `s\n// s` c"},
    {"a.java", "c // m \\\nc \"\"\"\n s \" s\"\"\" c"},
    {"a.js", "c / c / c; x = /s[/]'s/; c `s ${c + {c: `s`}.c} s\ns` c 's' // m"},
    {"a.kt", "/* m /* m */ m */ c \"\"\"s\\\"\"\" c"},
    {"a.rs", "<'c> c 's' '\"' c '\\'' \"s\ns\" r#\"s\"s\\\"# c /* /* */ m */ c"},
    {"a.swift", "c'c \"s\" // m"},
    {"a.py", "c // c # m 'm\n'''s ' s\n# s''' c \"\" c \"\"\"s\\\"\"\" s\"\"\" r's\\'s' c"},
    {"a.sh", "c#c $# ${#c} c # m 'm\n's\\' c \"s's\\\"\ns\" \\\" c $'s\\'s' c;# m"},
    {"a.sh", "\"s $(c \"s\" (c) 's') s `c` s $((c << c)) s\" c\n((c << 2))\nc <<< c\nc"},
    {"a.sh", "c <<E <<-'F G' c # m\ns ' # s\n E\nE\n\ts\n\tF G\nc"},
    {"a.sh", "c <<\\E\r\ns\r\nE\r\nc"},
    {"run", "#!/bin/python3\nc # m"},
};

START_TEST(each_letter_falls_in_its_part)
{
    const struct span text = span_of(sources[_i].source);
    const struct word_language *language = word_language_of_file(sources[_i].file, text);
    struct word_parts_lexer lexer;
    struct error err;
    char masked[200];

    ck_assert_ptr_nonnull(language);
    for (unsigned part = 0; part < 3; part++) {
        word_parts_start(&lexer, language,
                         (struct word_masking){1U << part, ' ', ' ', false, CPU_GENERIC});
        ck_assert(word_parts_mask(&lexer, text, masked, &err) &&
                  word_parts_are_closed(&lexer, &err));
        for (size_t i = 0; i < text.len; i++)
            if (strchr("cms", text.text[i]) != NULL)
                ck_assert_msg((masked[i] != ' ') == (text.text[i] == "cms"[part]), "%s, at %zu",
                              text.text, i);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE_TEST(tests, each_letter_falls_in_its_part, sources);
}
