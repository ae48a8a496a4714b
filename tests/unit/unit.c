#include "unit/unit.h"

#include <stdio.h>
#include <stdlib.h>

void assert_output(struct output *out, const char *expected)
{
    output_char(out, '\0');
    ck_assert(output_ok(out));
    ck_assert_str_eq(out->data, expected);
    output_free(out);
}

int main(void)
{
    Suite *suite = suite_create("unit");
    TCase *tests = tcase_create("all");

    tcase_set_timeout(tests, 600); /* Against hangs only; no test may depend on speed. */
    add_tests(tests);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_SILENT);

    TestResult **results = srunner_results(runner);
    for (int i = 0; i < srunner_ntests_run(runner); i++)
        printf("%s %s: %s:%d: %s\n", tr_rtype(results[i]) == CK_PASS ? "ok" : "FAIL",
               tr_tcname(results[i]), tr_lfile(results[i]), tr_lno(results[i]), tr_msg(results[i]));
    free(results);

    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
