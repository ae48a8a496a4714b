#include "base/random.h"
#include "unit/unit.h"
#include "words/languages/lexer/marks.h"

enum { ROUNDS = 3000, LONGEST = 300 };

/* Mostly letters, with a few of the bytes that marks are made of, and their twins above ASCII. */
static size_t make_text(struct random *random, char text[static LONGEST])
{
    static const char rare[] = "/*\"\n\xAF\xAA\xA2\x8A";
    const size_t len = random_below(random, LONGEST), rarity = 1 + random_below(random, 80);

    for (size_t at = 0; at < len; at++)
        text[at] =
            (char)(random_below(random, rarity) == 0 ? rare[random_below(random, sizeof rare)]
                                                     : 'a');
    return len;
}

START_TEST(each_path_finds_the_next_mark)
{
    struct random random = random_from(1, 0);
    struct lex_marks marks = {{0}, {0}, {0}};
    char text[LONGEST];

    word_lex_marks_add(&marks, span_of("/*"));
    word_lex_marks_add(&marks, span_of("\n"));
    for (size_t round = 0; round < ROUNDS; round++) {
        const struct span span = {text, make_text(&random, text)};
        const size_t start = random_below(&random, span.len + 1);
        size_t mark = start;

        while (mark < span.len && text[mark] != '\n' &&
               !span_starts_with(span_after(span, mark), "/*"))
            mark++;
        for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++)
            ck_assert_msg(word_lex_kernels_for(level)->find(&marks, span, start) == mark,
                          "round %zu, level %d", round, level);
    }
}
END_TEST

START_TEST(each_path_blanks_just_its_range)
{
    struct random random = random_from(2, 0);
    char text[LONGEST], blanked[LONGEST];

    for (size_t round = 0; round < ROUNDS; round++) {
        const size_t len = make_text(&random, text), start = random_below(&random, len + 1);
        const size_t end = start + random_below(&random, len - start + 1);

        for (enum cpu_level level = CPU_GENERIC; level <= cpu_level(); level++) {
            memcpy(blanked, text, len);
            word_lex_kernels_for(level)->blank(blanked + start, end - start, ' ');
            for (size_t at = 0; at < len; at++)
                ck_assert_msg(blanked[at] ==
                                  (at >= start && at < end && text[at] != '\n' ? ' ' : text[at]),
                              "round %zu, level %d", round, level);
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_path_finds_the_next_mark);
    tcase_add_test(tests, each_path_blanks_just_its_range);
}
