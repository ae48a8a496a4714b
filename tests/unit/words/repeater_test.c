#include "unit/unit.h"
#include "words/repeat/repeater.h"

START_TEST(each_line_has_its_own_timer)
{
    struct output out = output_in_memory();
    struct word_repeater repeater = {.times = 3, .interval_ns = 10, .out = &out};

    ck_assert(word_repeater_add(&repeater, span_of("a"), 100));
    ck_assert(word_repeater_add(&repeater, span_of("b"), 104));
    ck_assert_int_eq(word_repeater_catch_up(&repeater, 109), 110);
    ck_assert(word_repeater_add(&repeater, span_of(""), 112));
    ck_assert_int_eq(word_repeater_catch_up(&repeater, 200), REPEATER_IDLE);
    assert_output(&out, "1: a\n1: b\n2: a\n1: \n2: b\n3: a\n2: \n3: b\n3: \n");
}
END_TEST

START_TEST(lateness_does_not_add_up)
{
    struct output out = output_in_memory();
    struct word_repeater repeater = {.times = 1000, .interval_ns = 10, .out = &out};

    ck_assert(word_repeater_add(&repeater, span_of("a"), 0));
    for (int64_t due_ns = 10; due_ns < 9000; due_ns += 10)
        ck_assert_int_eq(word_repeater_catch_up(&repeater, due_ns + 7), due_ns + 10);
    word_repeater_free(&repeater);
    output_free(&out);
}
END_TEST

START_TEST(lines_are_interrupted_in_the_order_they_came)
{
    struct output out = output_in_memory();
    struct word_repeater repeater = {.times = 3, .interval_ns = 10, .out = &out};

    ck_assert(word_repeater_add(&repeater, span_of("a"), 0) &&
              word_repeater_add(&repeater, span_of("b"), 8) &&
              word_repeater_add(&repeater, span_of("c"), 15));
    word_repeater_catch_up(&repeater, 20);
    word_repeater_interrupt(&repeater);
    assert_output(&out, "1: a\n1: b\n2: a\n1: c\n2: b\n3: a\nb interrupted\nc interrupted\n");
}
END_TEST

START_TEST(an_endless_interval_does_not_overflow)
{
    struct output out = output_in_memory();
    struct word_repeater repeater = {.times = 2, .interval_ns = INT64_MAX, .out = &out};

    ck_assert(word_repeater_add(&repeater, span_of("a"), 5));
    ck_assert_int_eq(word_repeater_catch_up(&repeater, 6), REPEATER_IDLE - 1);
    word_repeater_free(&repeater);
    assert_output(&out, "1: a\n");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_line_has_its_own_timer);
    tcase_add_test(tests, lateness_does_not_add_up);
    tcase_add_test(tests, lines_are_interrupted_in_the_order_they_came);
    tcase_add_test(tests, an_endless_interval_does_not_overflow);
}
