#include "board/play/controls.h"

#include <curses.h>
#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "board/formats/move.h"
#include "board/play/keys.h"
#include "board/play/screen.h"

/* A signal that comes just before a wait does not end it, so no wait is longer than this. */
enum { TICK_MS = 100 };

#define CONTROL(letter) ((letter) - '@')

enum { KEY_ESCAPE = CONTROL('['), KEY_RUBOUT = 0x7F };

static void play_at_cursor(const struct board_screen *screen, struct board_game_session *session)
{
    const struct board_position *position = &session->record.position;
    const int square = board_position_aim(position, screen->cursor);

    board_game_session_obey(session, span_of(board_move_name(position, square).text));
}

static void move_cursor(struct board_screen *screen, const struct board_position *position,
                        int down, int right)
{
    const int row = square_row(screen->cursor) + down;
    const int column = square_column(screen->cursor) + right;

    if (board_position_cell(position, row, column) != CELL_OFF_BOARD)
        screen->cursor = square_at(row, column);
    screen->focus = screen->cursor;
}

static void click(struct board_screen *screen, struct board_game_session *session, int y, int x)
{
    const char *button = board_screen_button_at(session, y, x);
    const int square = board_screen_square_at(screen, &session->record.position, y, x);
    if (button != NULL) {
        board_game_session_obey(session, span_of(button));
    } else if (square != MOVE_NONE) {
        screen->cursor = square;
        play_at_cursor(screen, session);
    }
}

static void enter(struct board_screen *screen, struct board_game_session *session)
{
    if (screen->typed[0] != '\0')
        board_game_session_obey(session, span_of(screen->typed));
    else if (session->paused || !board_game_session_has_people(session))
        board_game_session_obey(session, span_of("pause"));
    else
        play_at_cursor(screen, session);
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

static void press(struct board_screen *screen, struct board_game_session *session,
                  struct board_key key)
{
    switch (key.code) {
    case KEY_UP:
    case KEY_DOWN:
        move_cursor(screen, &session->record.position, key.code == KEY_UP ? -1 : 1, 0);
        break;
    case KEY_LEFT:
    case KEY_RIGHT:
        move_cursor(screen, &session->record.position, 0, key.code == KEY_LEFT ? -1 : 1);
        break;
    case KEY_MOUSE:
        click(screen, session, key.y, key.x);
        break;
    case KEY_ENTER:
    case '\n':
    case '\r':
    case ' ':
        enter(screen, session);
        break;
    case '?':
        board_game_session_obey(session, span_of("hint"));
        break;
    case CONTROL('D'):
        session->quit = true;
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

static bool advance(struct board_game_session *session, int complaints, off_t *heard)
{
    const struct patience patience = {clock_now_ns() + TICK_MS * NS_PER_MS, STDIN_FILENO};
    const bool for_hint = session->wants_hint;

    if (!board_game_session_advance(session, patience))
        return false;
    if (for_hint ? session->hint == MOVE_NONE : session->failed)
        quote_complaint(&session->message, complaints, *heard);
    if (session->failed)
        session->failure = session->message;
    *heard = lseek(complaints, 0, SEEK_END);
    return true;
}

static void follow_play(struct board_screen *screen, const struct board_game_session *session)
{
    if (session->hint >= 0)
        screen->cursor = screen->focus = session->hint;
    else if (session->record.last >= 0)
        screen->focus = session->record.last;
}

static bool has_hung_up(int timeout_ms)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&keyboard, 1, timeout_ms) > 0 && keyboard.revents != POLLIN;
}

void board_controls_run(struct board_game_session *session, int complaints, bool color,
                        struct latch *interrupt)
{
    struct board_screen screen;
    struct board_key key;
    bool changed = true;
    off_t heard = 0;

    board_screen_init(&screen, &session->record.position, color);
    while (!session->quit && !latch_is_set(interrupt)) {
        if (changed)
            board_screen_draw(&screen, session);
        changed = board_key_read(&key);
        if (changed) {
            press(&screen, session, key);
        } else if (has_hung_up(board_game_session_is_busy(session) ? 0 : TICK_MS)) {
            break;
        } else if (board_game_session_is_busy(session) && advance(session, complaints, &heard)) {
            follow_play(&screen, session);
            changed = true;
        }
    }
}
