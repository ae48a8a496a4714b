#include "board/play/controls.h"

#include <curses.h>
#include <limits.h>
#include <poll.h>
#include <strings.h>
#include <unistd.h>

#include "base/clock.h"
#include "board/formats/move.h"
#include "board/play/commands.h"
#include "board/play/screen.h"

/* A signal that comes just before a wait does not end it, so no wait is longer than this. */
enum { TICK_MS = 100 };

#define CONTROL(letter) ((letter) - '@')

enum { KEY_ESCAPE = CONTROL('['), KEY_RUBOUT = 0x7F };

static void follow_play(struct board_screen *screen, const struct board_game_session *session)
{
    if (session->hint >= 0)
        screen->cursor = screen->focus = session->hint;
    else if (session->history.current.last >= 0)
        screen->focus = session->history.current.last;
}

/* Without a name to save under, the command is left at the prompt to be completed. */
static void obey(struct board_screen *screen, struct board_game_session *session, const char *text)
{
    const bool is_save = span_is_any_case(span_trim(span_of(text)), "save");
    const bool obeyed = board_command_obey(session, span_of(text));

    snprintf(screen->typed, sizeof screen->typed, "%s", is_save && !obeyed ? "save " : "");
    screen->page_top = 0;
    if (obeyed)
        follow_play(screen, session);
}

static void play_at_cursor(struct board_screen *screen, struct board_game_session *session)
{
    const struct board_position *position = board_game_session_position(session);

    obey(screen, session,
         board_move_name(position, board_position_aim(position, screen->cursor)).text);
}

static void move_cursor(struct board_screen *screen, const struct board_position *position,
                        int down, int right)
{
    const int row = square_row(screen->cursor) + down;
    const int column = square_column(screen->cursor) + right;

    if (board_position_cell(position, row, column) != CELL_OFF_BOARD)
        screen->cursor = square_at(row, column);
    screen->focus = down != 0 ? screen->cursor : board_position_aim(position, screen->cursor);
}

static void click(struct board_screen *screen, struct board_game_session *session, int y, int x)
{
    const char *button = board_screen_button_at(session, y, x);
    const int square =
        board_layout_square_at(&screen->layout, board_game_session_position(session), y, x);

    if (session->page.len > 0) {
        output_clear(&session->page);
    } else if (button != NULL && screen->layout.fits) {
        obey(screen, session, button);
    } else if (square != MOVE_NONE) {
        screen->cursor = square;
        play_at_cursor(screen, session);
    }
}

/* Curses gives the events that came together one by one. */
static void read_mouse(struct board_screen *screen, struct board_game_session *session)
{
    MEVENT event;

    while (getmouse(&event) == OK)
        if (event.bstate & (BUTTON1_PRESSED | BUTTON1_CLICKED | BUTTON1_DOUBLE_CLICKED))
            click(screen, session, event.y, event.x);
}

static void enter(struct board_screen *screen, struct board_game_session *session)
{
    if (screen->typed[0] != '\0')
        obey(screen, session, screen->typed);
    else if (session->paused || !board_game_session_has_people(session))
        obey(screen, session, "pause");
    else
        play_at_cursor(screen, session);
}

static bool is_continuation_byte(char byte)
{
    return (byte & 0xC0) == 0x80;
}

static void edit(char typed[static PLAY_COMMAND_MAX], int key)
{
    size_t len = strlen(typed);

    if (key == KEY_ESCAPE || key == CONTROL('U')) {
        len = 0;
    } else if (key == KEY_BACKSPACE || key == KEY_RUBOUT || key == CONTROL('H')) {
        while (len > 0 && is_continuation_byte(typed[--len]))
            continue;
    } else if (key >= ' ' && key <= UCHAR_MAX && len + 1 < PLAY_COMMAND_MAX) {
        typed[len++] = (char)key;
    }
    typed[len] = '\0';
}

/* NULL if the key stands for no command. */
static const char *shortcut(int key)
{
    static const struct {
        int key;
        const char *command;
    } shortcuts[] = {
        {'?', "hint"},          {'<', "back"},       {'>', "forward"},  {KEY_PPAGE, "back"},
        {KEY_NPAGE, "forward"}, {KEY_HOME, "first"}, {KEY_END, "last"}, {KEY_F(1), "help"},
    };

    for (size_t i = 0; i < COUNT(shortcuts); i++)
        if (shortcuts[i].key == key)
            return shortcuts[i].command;
    return NULL;
}

static bool is_enter(int key)
{
    return key == KEY_ENTER || key == '\n' || key == '\r';
}

static void press_in_game(struct board_screen *screen, struct board_game_session *session, int key)
{
    const struct board_position *position = board_game_session_position(session);
    const bool types_name = strncasecmp(screen->typed, "save", strlen("save")) == 0;

    if (key == KEY_UP || key == KEY_DOWN)
        move_cursor(screen, position, key == KEY_UP ? -1 : 1, 0);
    else if (key == KEY_LEFT || key == KEY_RIGHT)
        move_cursor(screen, position, 0, key == KEY_LEFT ? -1 : 1);
    else if (is_enter(key) || (key == ' ' && !types_name))
        enter(screen, session);
    else if (shortcut(key) != NULL && !types_name)
        obey(screen, session, shortcut(key));
    else
        edit(screen->typed, key);
}

/* A key that neither scrolls the page nor merely closes it goes on to the game. */
static void press_on_page(struct board_screen *screen, struct board_game_session *session, int key)
{
    if (key == KEY_UP || key == KEY_DOWN) {
        screen->page_top += key == KEY_UP ? -1 : 1;
    } else if (key == KEY_PPAGE || key == KEY_NPAGE) {
        screen->page_top += key == KEY_PPAGE ? 1 - LINES : LINES - 1;
    } else {
        output_clear(&session->page);
        if (!is_enter(key) && key != ' ')
            press_in_game(screen, session, key);
    }
}

static void press(struct board_screen *screen, struct board_game_session *session, int key)
{
    /* The rest of a sequence that terminfo does not list must not look like typing. */
    if (key == KEY_ESCAPE)
        flushinp();
    if (key == KEY_MOUSE)
        read_mouse(screen, session);
    else if (key == CONTROL('D'))
        session->quit = true;
    else if (key == CONTROL('L') || key == KEY_RESIZE)
        clearok(stdscr, true);
    else if (session->page.len > 0)
        press_on_page(screen, session, key);
    else
        press_in_game(screen, session, key);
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

static bool has_hung_up(int timeout_ms)
{
    struct pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&keyboard, 1, timeout_ms) > 0 && keyboard.revents != POLLIN;
}

void board_controls_run(struct board_game_session *session, int complaints, bool color,
                        struct latch *interrupt)
{
    struct board_screen screen;
    bool changed = true;
    off_t heard = 0;

    board_screen_init(&screen, board_game_session_position(session), color);
    while (!session->quit && !latch_is_set(interrupt)) {
        if (changed)
            board_screen_draw(&screen, session);

        const int key = getch();
        changed = key != ERR;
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
