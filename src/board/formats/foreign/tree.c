#include "board/formats/foreign/tree.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "board/formats/charset.h"

void board_tree_init(struct board_tree *tree)
{
    *tree = (struct board_tree){.text = output_in_memory()};
}

void board_tree_free(struct board_tree *tree)
{
    free(tree->properties);
    output_free(&tree->text);
}

struct span board_tree_value(const struct board_tree *tree, const struct property *property)
{
    return (struct span){output_text(&tree->text).text + property->offset, property->len};
}

const struct property *board_tree_find(const struct board_tree *tree, const char *name)
{
    for (size_t i = 0; i < tree->count; i++)
        if (property_is(&tree->properties[i], name))
            return &tree->properties[i];
    return NULL;
}

struct span board_tree_text(const struct board_tree *tree, const char *name)
{
    const struct property *property = board_tree_find(tree, name);
    return property != NULL ? span_trim(board_tree_value(tree, property)) : span_of("");
}

static struct span skip_blanks(struct span text)
{
    for (size_t size; (size = span_blank_size(text)) > 0;)
        text = span_after(text, size);
    return text;
}

static struct span skip_count(struct span line)
{
    line = skip_blanks(line);
    while (line.len > 0 && ascii_is_digit(line.text[0]))
        line = span_after(line, 1);
    return skip_blanks(line);
}

static bool take_char(struct span *rest, char c)
{
    if (rest->len == 0 || rest->text[0] != c)
        return false;
    *rest = skip_blanks(span_after(*rest, 1));
    return true;
}

/* Only the first node of a game may have these. */
static bool starts_root_property(struct span text)
{
    static const char *const names[] = {"GM[", "FF[", "SZ[", "CA[", "AP["};

    for (size_t i = 0; i < COUNT(names); i++)
        if (span_starts_with(text, names[i]))
            return true;
    return false;
}

static bool starts_root(struct span line)
{
    line = skip_count(line);
    return take_char(&line, '(') && take_char(&line, ';') && starts_root_property(line);
}

/* A game may lack its "(;" here, when the one before was cut short and took that for a branch. */
bool board_tree_starts(struct span line)
{
    line = skip_count(line);
    return take_char(&line, '(') ? line.len == 0 || line.text[0] == ';'
                                 : starts_root_property(line);
}

static bool continues_tree(struct span line)
{
    line = skip_blanks(line);
    if (line.len > 0 && (line.text[0] == ';' || line.text[0] == '(' || line.text[0] == ')'))
        return true;
    while (line.len > 0 && ascii_is_letter(line.text[0]))
        line = span_after(line, 1);
    line = skip_blanks(line);
    return line.len == 0 || line.text[0] == '[';
}

static void note_damage(struct board_tree *tree, const char *cause)
{
    if (!tree->damaged)
        error_format(&tree->damage, tree->last_line, "%s", cause);
    tree->damaged = true;
}

void board_tree_cut_short(struct board_tree *tree)
{
    note_damage(tree, "the game is cut short: its closing ')' is missing");
}

static bool keeping(const struct board_tree *tree)
{
    return !tree->damaged && !tree->past_main_line;
}

static void add_to_value(struct board_tree *tree, char c)
{
    if (tree->text.len == TREE_TEXT_MAX)
        note_damage(tree, "the game has more than 16 MiB of text");
    if (keeping(tree))
        output_char(&tree->text, c);
}

static void end_value(struct board_tree *tree)
{
    tree->in_value = false;
    if (tree->count == TREE_VALUES_MAX)
        note_damage(tree, "the game has more than 100000 values");
    if (!keeping(tree))
        return;

    struct property *grown =
        array_reserve(tree->properties, &tree->capacity, tree->count + 1, sizeof *grown);
    if (grown != NULL)
        tree->properties = grown;
    if (grown == NULL || !output_ok(&tree->text)) {
        note_damage(tree, "out of memory");
        return;
    }
    tree->current.len = tree->text.len - tree->current.offset;
    tree->properties[tree->count++] = tree->current;
    if (property_is(&tree->current, "CA"))
        tree->double_byte = board_charset_hides_ascii(board_tree_value(tree, &tree->current));
}

/* In GBK, Big5 and Shift JIS the second byte of a character may be ']' or '\'. Files that name
 * such a charset are often UTF-8 all the same, so a run of valid UTF-8 is taken as that. */
static size_t high_run_size(const struct board_tree *tree, struct span text)
{
    size_t size = 0;
    bool is_utf8 = true;

    while (size < text.len && (uint8_t)text.text[size] >= 0x80) {
        uint32_t code;
        size += utf8_decode(text.text + size, text.len - size, &code);
        is_utf8 &= code != UTF8_INVALID;
    }
    return size + (tree->double_byte && !is_utf8 && size % 2 == 1 && size < text.len);
}

static void feed_value(struct board_tree *tree, struct span *line)
{
    const char c = line->text[0];
    const size_t size = MAX(high_run_size(tree, *line), 1);

    if (c == ']' && !tree->escaped)
        end_value(tree);
    else if (c != '\\' || tree->escaped)
        for (size_t i = 0; i < size; i++)
            add_to_value(tree, line->text[i]);
    tree->escaped = c == '\\' && !tree->escaped;
    *line = span_after(*line, size);
}

static void forget_name(struct board_tree *tree)
{
    tree->current = (struct property){0};
    tree->name_len = 0;
}

/* Old files mix small letters into names: "SiZe" is SZ. */
static void feed_name(struct board_tree *tree, char c)
{
    char *name = tree->current.name;

    if (tree->name_len == 0)
        forget_name(tree);
    if (c != ascii_upper(c))
        return;
    if (tree->name_len < 2)
        name[tree->name_len] = c;
    else
        name[0] = '\0';
    tree->name_len++;
}

static void begin_value(struct board_tree *tree)
{
    const bool follows_value = tree->current.line > 0;

    if (tree->name_len == 0 && !follows_value)
        note_damage(tree, "a value has no property name in capitals before it");
    tree->in_value = true;
    tree->name_len = 0;
    tree->current.line = tree->last_line;
    tree->current.offset = tree->text.len;
}

/* Returns true when the game closes. */
static bool feed_structure(struct board_tree *tree, char c)
{
    if (ascii_is_letter(c)) {
        feed_name(tree, c);
        return false;
    }
    if (c == '[') {
        begin_value(tree);
        return false;
    }
    if (c != '(' && c != ')' && c != ';')
        note_damage(tree, "stray text between the properties");
    else if (tree->name_len > 0)
        note_damage(tree, "a property has no value");
    forget_name(tree);
    if (c == '(') {
        tree->has_variations |= tree->past_main_line;
        tree->opening_branch = tree->depth++ > 0;
    }
    if (c != ')')
        return false;
    tree->past_main_line = true;
    return --tree->depth == 0;
}

static bool starts_next_game(struct board_tree *tree, struct span rest)
{
    if (tree->depth > 0 && rest.text[0] == '(')
        return starts_root(rest);
    if (!tree->opening_branch || !ascii_is_letter(rest.text[0]))
        return false;
    tree->opening_branch = false;
    return starts_root_property(rest);
}

/* A square is never written over two lines, so one that is left open has been cut off. */
static bool ends_in_square(const struct board_tree *tree)
{
    return tree->in_value && (property_is(&tree->current, "B") || property_is(&tree->current, "W"));
}

bool board_tree_feed(struct board_tree *tree, struct span *line, size_t number)
{
    if (tree->first_line == 0) {
        tree->first_line = number;
        *line = skip_count(*line);
        tree->depth = starts_root_property(*line);
    } else if (starts_root(*line) || (!tree->in_value && !continues_tree(*line))) {
        board_tree_cut_short(tree);
        return true;
    }
    if (line->len > 0)
        tree->last_line = number;

    while (line->len > 0) {
        if (tree->in_value) {
            feed_value(tree, line);
        } else if (span_blank_size(*line) > 0) {
            *line = skip_blanks(*line);
        } else if (starts_next_game(tree, *line)) {
            board_tree_cut_short(tree);
            return true;
        } else {
            const char c = line->text[0];
            *line = span_after(*line, 1);
            if (feed_structure(tree, c))
                return true;
        }
    }
    if (ends_in_square(tree)) {
        board_tree_cut_short(tree);
        return true;
    }
    if (tree->in_value && !tree->escaped)
        add_to_value(tree, ' ');
    tree->escaped = false;
    return false;
}

void board_tree_gather(struct board_tree *tree, struct board_lookahead *lines)
{
    struct span line;

    for (; board_lookahead_peek(lines, 0, &line); board_lookahead_drop(lines, 1)) {
        if (board_tree_feed(tree, &line, board_lookahead_number(lines, 0))) {
            board_lookahead_drop_before(lines, line);
            return;
        }
    }
    board_tree_cut_short(tree);
}

bool board_tree_has_asides(const struct board_tree *tree)
{
    for (size_t i = 0; i < tree->count; i++)
        if (property_is(&tree->properties[i], "C") &&
            span_trim(board_tree_value(tree, &tree->properties[i])).len > 0)
            return true;
    return tree->has_variations;
}
