/* The games. Each line stands for a `const struct board_game board_game_NAME`. */
#ifndef BOARD_GAMES_TABLE_H
#define BOARD_GAMES_TABLE_H

#define BOARD_EACH_GAME(GAME) \
    GAME(ttt) \
    GAME(othello) \
    GAME(gomoku) \
    GAME(gomoku_standard) \
    GAME(renju) \
    GAME(connect4)

#endif
