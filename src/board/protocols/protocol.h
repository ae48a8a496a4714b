#ifndef BOARD_PROTOCOLS_PROTOCOL_H
#define BOARD_PROTOCOLS_PROTOCOL_H

/* The protocols of other people's engines and GUIs. Each NAME.h has the spelling that both ends
 * share, NAME_client.c asks an engine (remote.h), and NAME_server.c is one (server.h). */
enum board_protocol { PROTOCOL_GTP, PROTOCOL_NBOARD, PROTOCOL_GOMOCUP };

extern const char *const board_protocol_names[]; /* Ended by NULL. */

#endif
