#include "words/languages/language.h"

#include "base/util.h"
#include "words/lines.h"

#define REGIONS(...) ((const struct region *const[]){__VA_ARGS__, NULL})
#define COMMENT(start, end, ...) \
    { \
        .open = (start), .close = (end), .part = PART_COMMENTS, __VA_ARGS__ \
    }
#define STRING(start, end, ...) \
    { \
        .open = (start), .close = (end), .part = PART_STRINGS, __VA_ARGS__ \
    }
#define CODE(start, end, ...) \
    { \
        .open = (start), .close = (end), .part = PART_CODE, __VA_ARGS__ \
    }

static const struct region slashes = COMMENT("//", NULL, .one_line = true);
static const struct region block = COMMENT("/*", "*/", .inner = NULL);
static const struct region nesting_block = COMMENT("/*", "*/", .inner = REGIONS(&nesting_block));
static const struct region doubles = STRING("\"", "\"", .escapes = true, .one_line = true);
static const struct region singles = STRING("'", "'", .escapes = true, .one_line = true);
static const struct region triple_doubles = STRING("\"\"\"", "\"\"\"", .escapes = true);
static const struct region raw_triples = STRING("\"\"\"", "\"\"\"", .escapes = false);

static const struct region c_slashes = COMMENT("//", NULL, .escapes = true, .one_line = true);
static const struct region c_raw = STRING("\"", NULL, .opening = OPENS_RAW_WITH_TAG);
static const struct region c_character =
    STRING("'", "'", .escapes = true, .one_line = true, .opening = OPENS_OUTSIDE_NUMBER);

static const struct region csharp_verbatim = STRING("@\"", "\"", .doubles = true);

static const struct region go_raw = STRING("`", "`", .escapes = false);

static const struct region rust_raw = STRING("\"", NULL, .opening = OPENS_RAW_WITH_HASHES);
static const struct region rust_string = STRING("\"", "\"", .escapes = true);
static const struct region rust_character =
    STRING("'", "'", .escapes = true, .one_line = true, .opening = OPENS_UNLESS_LIFETIME);

static const struct region js_class = STRING("[", "]", .escapes = true, .one_line = true);
static const struct region js_regexp =
    STRING("/", "/", .escapes = true, .one_line = true, .opening = OPENS_AS_OPERAND,
           .inner = REGIONS(&js_class));
static const struct region js_template;
#define JS_REGIONS &slashes, &block, &doubles, &singles, &js_template, &js_regexp
static const struct region js_braces = CODE("{", "}", .inner = REGIONS(JS_REGIONS, &js_braces));
static const struct region js_insertion = CODE("${", "}", .inner = REGIONS(JS_REGIONS, &js_braces));
static const struct region js_template =
    STRING("`", "`", .escapes = true, .inner = REGIONS(&js_insertion));

static const struct region hash = COMMENT("#", NULL, .one_line = true);
static const struct region triple_singles = STRING("'''", "'''", .escapes = true);

static const struct region sh_comment =
    COMMENT("#", NULL, .one_line = true, .opening = OPENS_AT_WORD_START);
static const struct region sh_singles = STRING("'", "'", .escapes = false);
static const struct region sh_dollar_singles = STRING("$'", "'", .escapes = true);
static const struct region sh_here = STRING("<<", NULL, .opening = OPENS_HERE_DOCUMENT);
static const struct region sh_inner_sum = CODE("(", ")", .inner = REGIONS(&sh_inner_sum));
static const struct region sh_doubles;
/* In arithmetic, << is a shift. The second parenthesis is left to open a region of its own. */
static const struct region sh_sum =
    CODE("(", ")", .opening = OPENS_BEFORE_ANOTHER, .inner = REGIONS(&sh_inner_sum));
#define SH_REGIONS &sh_comment, &sh_singles, &sh_dollar_singles, &sh_doubles, &sh_here, &sh_sum
static const struct region sh_group =
    CODE("(", ")", .escapes = true, .inner = REGIONS(SH_REGIONS, &sh_group));
static const struct region sh_quoted_sum =
    CODE("$(", ")", .opening = OPENS_BEFORE_ANOTHER, .inner = REGIONS(&sh_inner_sum));
static const struct region sh_command =
    CODE("$(", ")", .escapes = true, .inner = REGIONS(SH_REGIONS, &sh_group));
static const struct region sh_backquotes =
    CODE("`", "`", .escapes = true, .inner = REGIONS(&sh_singles, &sh_doubles));
static const struct region sh_doubles = STRING(
    "\"", "\"", .escapes = true, .inner = REGIONS(&sh_quoted_sum, &sh_command, &sh_backquotes));

enum { C, CSHARP, GO, JAVA, JAVASCRIPT, KOTLIN, PYTHON, RUST, SHELL, SWIFT, LANGUAGE_COUNT };

#define TOP(...) CODE(NULL, NULL, .inner = REGIONS(__VA_ARGS__))

static const struct word_language languages[LANGUAGE_COUNT] = {
    [C] = {"c", "c++",
           ".c .h .cc .cpp .cxx .c++ .hh .hpp .hxx .h++ .inl .ipp .tcc .m .mm .cu .cuh .ino", NULL,
           NULL,
           "_Alignas _Alignof _Atomic _BitInt _Bool _Complex _Decimal128 _Decimal32 _Decimal64 "
           "_Generic _Imaginary _Noreturn _Static_assert _Thread_local alignas alignof auto bool "
           "break case char const constexpr continue default do double else enum extern false "
           "float for goto if inline int long nullptr register restrict return short signed sizeof "
           "static static_assert struct switch thread_local true typedef typeof typeof_unqual "
           "union unsigned void volatile while",
           false, "/*\"')", TOP(&c_slashes, &block, &c_raw, &doubles, &c_character)},
    [CSHARP] = {"csharp", NULL, ".cs", NULL, NULL, "class", false, "/*\"'@",
                TOP(&slashes, &block, &csharp_verbatim, &raw_triples, &doubles, &singles)},
    [GO] = {"go", NULL, ".go", NULL, NULL, "func", false, "/*\"'`",
            TOP(&slashes, &block, &doubles, &singles, &go_raw)},
    [JAVA] = {"java", NULL, ".java", NULL, NULL, "class", false, "/*\"'",
              TOP(&slashes, &block, &triple_doubles, &doubles, &singles)},
    [JAVASCRIPT] = {"javascript", NULL, ".js .mjs .cjs .jsx .ts .tsx", NULL, NULL, "function",
                    false, "/*\"'`${}[]", TOP(JS_REGIONS)},
    [KOTLIN] = {"kotlin", NULL, ".kt .kts .scala", NULL, NULL, "fun", false, "/*\"'",
                TOP(&slashes, &nesting_block, &raw_triples, &doubles, &rust_character)},
    [PYTHON] = {"python", NULL, ".py .pyi .pyw", NULL, NULL, "def pass class if else return", false,
                "#\"'", TOP(&hash, &triple_doubles, &triple_singles, &doubles, &singles)},
    [RUST] = {"rust", NULL, ".rs", NULL, NULL, "fn", false, "/*\"'",
              TOP(&slashes, &nesting_block, &rust_raw, &rust_string, &rust_character)},
    [SHELL] = {"sh", "shell", ".sh .bash .ksh .zsh .dash", NULL, NULL, "if then fi", false,
               "#\"'$<()`", CODE(NULL, NULL, .escapes = true, .inner = REGIONS(SH_REGIONS))},
    [SWIFT] = {"swift", NULL, ".swift", NULL, NULL, "func", false, "/*\"",
               TOP(&slashes, &nesting_block, &triple_doubles, &doubles)},
};

const struct word_language *const word_languages[] = {
    &languages[0], &languages[1], &languages[2], &languages[3], &languages[4], &languages[5],
    &languages[6], &languages[7], &languages[8], &languages[9], NULL};

static bool is_listed(struct span word, const char *list)
{
    struct span rest = span_of(list), listed;

    while (span_next_word(&rest, &listed)) {
        size_t same = 0;
        while (same < MIN(word.len, listed.len) &&
               ascii_lower(word.text[same]) == listed.text[same])
            same++;
        if (same == word.len && same == listed.len)
            return true;
    }
    return false;
}

static const struct word_language *language_of_script(struct span text)
{
    struct span line = take_line(&text), word;

    if (!span_starts_with(line, "#!"))
        return NULL;
    while (span_next_word(&line, &word)) {
        for (struct span folder, name; span_split(word, '/', &folder, &name);)
            word = name;
        if (span_starts_with(word, "python"))
            return &languages[PYTHON];
        if (is_listed(word, "sh bash dash ksh zsh"))
            return &languages[SHELL];
    }
    return NULL;
}

const struct word_language *word_language_of_file(const char *path, struct span text)
{
    const char *ending = strrchr(path, '.');

    for (size_t i = 0; ending != NULL && i < LANGUAGE_COUNT; i++)
        if (is_listed(span_of(ending), languages[i].extensions))
            return &languages[i];
    return language_of_script(text);
}

const struct word_language *word_language_named(const char *name)
{
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        if (strcmp(name, (*each)->name) == 0 ||
            ((*each)->aliases != NULL && is_listed(span_of(name), (*each)->aliases)))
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
    for (const struct word_language *const *each = word_languages; *each != NULL; each++)
        output_format(out, "%s\t%s\n", (*each)->name, (*each)->extensions);
}
