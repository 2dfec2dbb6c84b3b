/* Pairs brackets before parsing, so that lookahead can jump over a group and recovery can skip to its end. */
#ifndef DRAFTER_LEXER_BRACKETS_H
#define DRAFTER_LEXER_BRACKETS_H
#include "base/diagnostic.h"
#include "lexer/token.h"

/* Sets the span of every TOKEN_OPEN. Afterwards all brackets nest properly: a missing one has been inserted and a
 * stray one removed, guided by indentation, and each repair has been reported. */
void brackets_match(Tokens *tokens, Diagnostics *diagnostics);

#endif
