#include "play/controls.h"

#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "notation/move.h"
#include "play/keys.h"
#include "play/screen.h"

/* A signal that comes just before a wait does not end it, so no wait is longer than this. */
enum { TICK_MS = 100 };

#define CONTROL(letter) ((letter) - '@')

enum { KEY_ESCAPE = CONTROL('['), KEY_RUBOUT = 0x7F };

static void play_at_cursor(const struct screen *screen, struct sitting *sitting)
{
    sitting_obey(sitting, span_of(move_name(&sitting->record.position, screen->cursor).text));
}

static void move_cursor(struct screen *screen, const struct position *position, int down, int right)
{
    const int row = square_row(screen->cursor) + down;
    const int column = square_column(screen->cursor) + right;

    if (position_cell(position, row, column) != CELL_OFF_BOARD)
        screen->cursor = square_at(row, column);
    screen->focus = screen->cursor;
}

static void click(struct screen *screen, struct sitting *sitting, int y, int x)
{
    const char *button = screen_button_at(sitting, y, x);
    const int square = screen_square_at(screen, &sitting->record.position, y, x);
    if (button != NULL) {
        sitting_obey(sitting, span_of(button));
    } else if (square != MOVE_NONE) {
        screen->cursor = square;
        play_at_cursor(screen, sitting);
    }
}

static void enter(struct screen *screen, struct sitting *sitting)
{
    if (screen->typed[0] != '\0')
        sitting_obey(sitting, span_of(screen->typed));
    else if (sitting->paused || !sitting_has_people(sitting))
        sitting_obey(sitting, span_of("pause"));
    else
        play_at_cursor(screen, sitting);
    screen->typed[0] = '\0';
}

static void edit(char typed[static SCREEN_TYPED_MAX + 1], int key)
{
    const size_t len = strlen(typed);

    if (key == KEY_ESCAPE || key == CONTROL('U')) {
        typed[0] = '\0';
    } else if (key == KEY_BACKSPACE || key == KEY_RUBOUT || key == CONTROL('H')) {
        typed[len > 0 ? len - 1 : 0] = '\0';
    } else if (key > ' ' && key < KEY_RUBOUT && len < SCREEN_TYPED_MAX) {
        typed[len] = (char)key;
        typed[len + 1] = '\0';
    }
}

static void press(struct screen *screen, struct sitting *sitting, struct key key)
{
    switch (key.code) {
    case KEY_UP:
    case KEY_DOWN:
        move_cursor(screen, &sitting->record.position, key.code == KEY_UP ? -1 : 1, 0);
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
        move_cursor(screen, &sitting->record.position, 0, key.code == KEY_LEFT ? -1 : 1);
        break;
    case KEY_MOUSE:
        click(screen, sitting, key.y, key.x);
        break;
    case KEY_ENTER:
    case '\n':
    case '\r':
    case ' ':
        enter(screen, sitting);
        break;
    case '?':
        sitting_obey(sitting, span_of("hint"));
        break;
    case CONTROL('D'):
        sitting->quit = true;
        break;
    case CONTROL('L'):
        clearok(stdscr, true);
        break;
    default:
        edit(screen->typed, key.code);
    }
}

/* A picker's own words say more than its exit status does. */
static void quote_complaint(struct error *message, int complaints, off_t from)
{
    char text[200];
    const ssize_t len = pread(complaints, text, sizeof text, from);
    struct span line, rest;

    span_split((struct span){text, (size_t)MAX(len, 0)}, '\n', &line, &rest);
    if (line.len > 0)
        error_prefix(message, "%.*s; ", (int)line.len, line.text);
}

static bool advance(struct sitting *sitting, int complaints, off_t *heard)
{
    const struct patience patience = {clock_now_ns() + TICK_MS * NS_PER_MS, STDIN_FILENO};
    const bool for_hint = sitting->wants_hint;

    if (!sitting_advance(sitting, patience))
        return false;
    if (for_hint ? sitting->hint == MOVE_NONE : sitting->failed)
        quote_complaint(&sitting->message, complaints, *heard);
    if (sitting->failed)
        sitting->failure = sitting->message;
    *heard = lseek(complaints, 0, SEEK_END);
    return true;
}

static void follow_play(struct screen *screen, const struct sitting *sitting)
{
    if (sitting->hint >= 0)
        screen->cursor = screen->focus = sitting->hint;
    else if (sitting->record.last >= 0)
        screen->focus = sitting->record.last;
}

static bool has_hung_up(int timeout_ms)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&keyboard, 1, timeout_ms) > 0 && keyboard.revents != POLLIN;
}

void controls_run(struct sitting *sitting, int complaints, bool color, struct latch *interrupt)
{
    struct screen screen;
    struct key key;
    bool changed = true;
    off_t heard = 0;

    screen_init(&screen, &sitting->record.position, color);
    while (!sitting->quit && !latch_is_set(interrupt)) {
        if (changed)
            screen_draw(&screen, sitting);
        changed = key_read(&key);
        if (changed) {
            press(&screen, sitting, key);
        } else if (has_hung_up(sitting_is_busy(sitting) ? 0 : TICK_MS)) {
            break;
        } else if (sitting_is_busy(sitting) && advance(sitting, complaints, &heard)) {
            follow_play(&screen, sitting);
            changed = true;
        }
    }
}
