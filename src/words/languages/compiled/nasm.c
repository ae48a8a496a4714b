/* Assemblers in Intel's tradition, in which a semicolon starts a comment. */
#include "words/languages/lexer/common.h"

static const struct lex_region string = {.part = PART_STRINGS, .one_line = true};

static const struct lex_region code = {
    .part = PART_CODE,
    .rules = RULES(OPENS(";", &word_lex_line_comment), DELIMITS("\"", &string),
                   DELIMITS("'", &string, .when = lex_outside_name),
                   OPENS("`", STRING("`", .one_line = true, .escape = word_lex_escape))),
};

const struct word_language word_language_nasm = {
    .name = "nasm",
    .aliases = "masm yasm",
    .extensions = ".asm .nasm",
    .keywords =
        "align assign bits byte db dd default define dq dw dword elif else end endif endmacro "
        "endp endrep equ extern global if ifdef ifndef incbin include macro org proc ptr qword "
        "rel rep resb resd resq resw section segment times undef word",
    .keywords_ignore_case = true,
    .top = &code,
};
