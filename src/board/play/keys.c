/* Terminals often send sequences that their terminfo entry does not list, above all behind tmux
 * and ssh. Curses passes those on byte by byte, which must not look like typing. */
#include "board/play/keys.h"

#include <curses.h>

#include "base/util.h"

enum { ESCAPE = 033, PARAMETER_MAX = 9999, OLD_MOUSE_BIAS = 32 };

static struct board_key click_at(int button, int x_from_1, int y_from_1)
{
    return (struct board_key){button == 0 ? KEY_MOUSE : ERR, y_from_1 - 1, x_from_1 - 1};
}

static struct board_key read_old_mouse_report(void)
{
    const int button = getch() - OLD_MOUSE_BIAS;
    const int x = getch() - OLD_MOUSE_BIAS;

    return click_at(button, x, getch() - OLD_MOUSE_BIAS);
}

/* What follows "ESC [": parameters, and a letter. */
static struct board_key read_control_sequence(void)
{
    static const int arrows[] = {KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT};
    int parameters[3] = {0}, byte = getch();
    const bool is_mouse = byte == '<';
    size_t count = 0;

    if (byte == 'M')
        return read_old_mouse_report();
    for (; byte >= ' ' && byte < '@'; byte = getch()) {
        if (byte == ';')
            count++;
        else if (byte >= '0' && byte <= '9' && count < COUNT(parameters))
            parameters[count] = MIN(10 * parameters[count] + byte - '0', PARAMETER_MAX);
    }
    if (is_mouse && byte == 'M')
        return click_at(parameters[0], parameters[1], parameters[2]);
    return (struct board_key){.code = byte >= 'A' && byte <= 'D' ? arrows[byte - 'A'] : ERR};
}

bool board_key_read(struct board_key *key)
{
    MEVENT event;

    *key = (struct board_key){.code = getch()};
    if (key->code == ERR)
        return false;
    if (key->code == KEY_MOUSE) {
        const bool pressed = getmouse(&event) == OK && event.bstate & BUTTON1_PRESSED;
        *key = pressed ? (struct board_key){KEY_MOUSE, event.y, event.x}
                       : (struct board_key){.code = ERR};
    } else if (key->code == ESCAPE) {
        const int next = getch();
        if (next == '[')
            *key = read_control_sequence();
        else if (next != ERR)
            ungetch(next);
    }
    return true;
}
