/* pcre2_loop PATTERN <FILE: the least that a program built on PCRE2 must do. It finds the matches
 * in one buffer of valid UTF-8 with the JIT, and prints how many there are. */
#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct stat status;
    int problem;
    PCRE2_SIZE offset;

    if (argc != 2 || fstat(STDIN_FILENO, &status) != 0)
        return 2;

    const size_t len = (size_t)status.st_size;
    const PCRE2_SPTR text = mmap(NULL, len, PROT_READ, MAP_PRIVATE, STDIN_FILENO, 0);
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)argv[1], PCRE2_ZERO_TERMINATED, PCRE2_UTF,
                                     &problem, &offset, NULL);
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    if (text == MAP_FAILED || code == NULL || match == NULL ||
        pcre2_jit_compile(code, PCRE2_JIT_COMPLETE) != 0)
        return 2;

    const PCRE2_SIZE *ends = pcre2_get_ovector_pointer(match);
    size_t count = 0;
    for (offset = 0; (problem = pcre2_jit_match(code, text, len, offset, 0, match, NULL)) >= 0;
         offset = ends[1])
        count++;
    printf("%zu\n", count);
    return problem == PCRE2_ERROR_NOMATCH ? 0 : 2;
}
