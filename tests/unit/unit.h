#ifndef TESTS_UNIT_UNIT_H
#define TESTS_UNIT_UNIT_H

#include <check.h>

#include "base/output.h"
#include "base/util.h"

/* libcheck logs each assertion that holds to a file, which is most of the time of a long test. */
#undef ck_assert_msg
#define ck_assert_msg(condition, ...) ((condition) ? (void)0 : ck_abort_msg(__VA_ARGS__))

/* Each NAME_test.c defines this and becomes a program. The other files here are linked into all. */
void add_tests(TCase *tests);

/* Runs `test` once for each row of `table`, as _i. */
#define ADD_TABLE_TEST(tests, test, table) tcase_add_loop_test(tests, test, 0, (int)COUNT(table))

/* Asserts what an output in memory holds, and frees it. */
void assert_output(struct output *out, const char *expected);

#endif
